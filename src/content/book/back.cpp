#include "content/book/back.hpp"

#include <functional>

#include "base/containers.hpp"
#include "content/answers.hpp"
#include "content/book/chapters.hpp"
#include "content/book/origins.hpp"
#include "content/facts.hpp"
#include "content/fairness.hpp"

namespace boardprint {
namespace {

using AnswerWriter = std::function<Contents(const Variant&, const std::string& heading)>;

void add_answers(Contents& all, const Selection& selection, const char* part, const char* lead,
                 std::string (*id_of)(const Layout&), const AnswerWriter& write) {
  const Template& design = selection.design;
  Contents answers;
  for (const Layout& game : selection.games) {
    Contents own;
    for (const Variant& variant : game.variants) {
      append(own,
             write(variant, &variant == &game.variant() ? game.name : full_name(game, variant)));
    }
    add_section(answers, id_of(game), "", std::move(own));
  }
  if (answers.empty()) return;
  answers.insert(answers.begin(), paragraph(design.say(lead)));
  add_section(all, book_part(part), design.say(part), std::move(answers), true);
}

/// What holds for all the puzzles is said once, above them.
Content without_lead(const Template& design, const Content& part) {
  const std::string lead = design.say("puzzles-lead");
  if (lead.empty() || !part->text.starts_with(lead)) return part;
  Node rest = *part;
  rest.text = trimmed(rest.text.substr(lead.size()));
  return node(std::move(rest));
}

}  // namespace

Contents back_matter(const Selection& selection, const std::vector<Contents>& moved) {
  const Template& design = selection.design;
  Contents boards;
  Contents others;
  Contents passages;
  bool owes_lead = false;
  for (int i = 0; i < count_of(moved); ++i) {
    for (const Content& part : moved[i]) {
      if (part->part() == "boards") {
        append(boards, part->children);
        continue;
      }
      Node section = *part;
      section.heading =
          design.say("part-of", {{"part", part->heading}, {"name", selection.games[i].name}});
      section.theme = selection.games[i].theme;
      for (Content& child : section.children) {
        const Content shorter = without_lead(design, child);
        owes_lead = owes_lead || shorter != child;
        child = shorter;
      }
      (part->part() == "puzzles" ? others : passages).push_back(node(std::move(section)));
    }
  }
  if (owes_lead) others.insert(others.begin(), paragraph(design.say("puzzles-lead")));
  Contents all;
  add_section(all, book_part("more-about"), design.say("more-about"), std::move(passages), true);
  // The boards keep the puzzles out of sight of their answers.
  add_section(all, book_part("puzzles"), design.say("more-puzzles"), std::move(others), true);
  const std::string heading = design.say("more-boards", {{"count", count_of(boards)}});
  add_section(all, book_part("boards"), heading, std::move(boards), true);
  if (selection.has_at_back("answers")) {
    add_answers(all, selection, "answers", "answers-lead", answers_id,
                [&](const Variant& variant, const std::string& name) {
                  Contents own;
                  add_section(own, "", name, answers_in_words(design, variant));
                  return own;
                });
    std::string proved_under;
    add_answers(all, selection, "solutions", "solutions-in-words", solution_id,
                [&](const Variant& variant, const std::string& name) {
                  return solution_in_words(design, variant, name, proved_under);
                });
  }
  if (selection.has_at_back("short-rules")) {
    Contents games;
    for (const Layout& game : selection.games) {
      const Variant& variant = game.variant();
      if (variant.in_short.empty()) continue;
      // These rules hold however many play, so their heading names no number.
      const bool seats_vary = any_of(
          game.variants, [&](const Variant& other) { return only_seats_differ(variant, other); });
      const std::string summary = seats_vary && !variant.summary.empty()
                                      ? variant.name + ": " + variant.summary
                                      : variant.summary;
      Strings sentences{variant.aim, join(variant.in_short, " "), summary,
                        house_rules_in_words(design, variant)};
      std::erase(sentences, "");
      games.push_back(
          paragraph(join(sentences, " "), seats_vary ? game.name : full_name(game, variant)));
    }
    add_section(all, book_part("short-rules"), design.say("short-rules"), std::move(games), true);
  }
  if (selection.has_at_back("sources")) {
    add_section(all, book_part("sources"), design.say("sources"), bibliography(selection), true);
  }
  return all;
}

}  // namespace boardprint
