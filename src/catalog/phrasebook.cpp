#include "catalog/phrasebook.hpp"

#include <fmt/format.h>

#include "base/containers.hpp"

namespace boardprint {

void Phrasebook::add(const Value& words) { phrases_[words.key] = {words.text(), words.where}; }

std::string Phrasebook::say(std::string_view key, const Fillings& fillings) const {
  const auto found = phrases_.find(key);
  if (found == phrases_.end()) {
    throw Error(fmt::format("the template has no words for \"{}\"", key),
                "Add them under [words], or begin the template with extends = \"leaflet\".");
  }
  // One pass, so that braces in a user's own text stay as they are.
  const Strings parts = split(found->second.text, '{');
  std::string text = parts[0];
  for (const std::string& part : std::span(parts).subspan(1)) {
    const std::size_t close = part.find('}');
    const Strings forms = split(part.substr(0, close), '|');
    const auto filling = fillings.find(forms[0]);
    if (close == std::string::npos || filling == fillings.end()) {
      if (close != std::string::npos) note_unfilled(found->second, forms[0], fillings);
      text += "{" + part;
      continue;
    }
    const bool is_one = filling->second == "1" || filling->second == spelled_out(1);
    text += forms.size() == 1 ? filling->second : (is_one ? forms[1] : forms.back());
    text += part.substr(close + 1);
  }
  return text;
}

void Phrasebook::note_unfilled(const Phrase& phrase, const std::string& name,
                               const Fillings& fillings) const {
  Problem problem{phrase.where,
                  fmt::format("nothing is filled in for {{{}}}, so it prints as it stands", name)};
  const std::lock_guard guard(unfilled_->lock);
  if (contains(unfilled_->problems, problem)) return;

  Strings here;
  for (const auto& filling : fillings) here.push_back("{" + filling.first + "}");
  Strings elsewhere;
  for (const auto& [key, other] : phrases_) {
    if (&other == &phrase) continue;
    append(elsewhere, words_of(rewritten(other.text, R"((\{[\w-]+\})|[\s\S])", R"(\1 )")));
  }
  const std::string* meant = nearest_to(name, elsewhere);
  if (nearest_to(name, here) != nullptr) {
    problem.hint = did_you_mean(name, here);
  } else {
    problem.hint = here.empty() ? "These words take no placeholder; remove it."
                                : fmt::format("These words take only {}.", listed(here));
    if (meant != nullptr && *meant != "{" + name + "}") {
      problem.hint =
          fmt::format("Did you mean \"{}\", which other words take? {}", *meant, problem.hint);
    }
  }
  note(unfilled_->problems, problem);
}

Problems Phrasebook::unfilled() const {
  const std::lock_guard guard(unfilled_->lock);
  Problems problems = unfilled_->problems;
  put_in_order(problems);
  return problems;
}

}  // namespace boardprint
