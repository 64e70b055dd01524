#include "content/facts.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "content/boards.hpp"

namespace boardprint {
namespace {

std::string in_runs(const std::vector<int>& numbers) {
  Strings runs;
  for (int first = 0, last = 0; first < count_of(numbers); first = ++last) {
    while (last + 1 < count_of(numbers) && numbers[last + 1] == numbers[last] + 1) ++last;
    runs.push_back(number_range(numbers[first], numbers[last]));
  }
  return join(runs, ", ");
}

Contents short_facts(const Template& design, const Layout& layout, const Variant& variant) {
  const FactRanges ranges = ranges_of(layout, variant);
  Contents all{paragraph(ranges.players, design.say("players"))};
  if (ranges.most_minutes > 0) {
    all.push_back(paragraph(ranges.most_minutes > ranges.least_minutes
                                ? number_range(ranges.least_minutes, ranges.most_minutes)
                                : design.say("about", {{"number", ranges.most_minutes}}),
                            design.say("minutes")));
  }
  if (variant.facts.age > 0) {
    all.push_back(
        paragraph(design.say("and-up", {{"number", variant.facts.age}}), design.say("age")));
  }
  return all;
}

}  // namespace

FactRanges ranges_of(const Layout& layout, const Variant& variant) {
  const Facts& own = variant.facts;
  FactRanges ranges{"", own.least_minutes, own.most_minutes};
  std::vector<int> players{own.players};
  for (const Variant& other : layout.variants) {
    if (other.facts.players == own.players) continue;
    players.push_back(other.facts.players);
    ranges.least_minutes = std::min(ranges.least_minutes, other.facts.least_minutes);
    ranges.most_minutes = std::max(ranges.most_minutes, other.facts.most_minutes);
  }
  ranges.players = in_runs(sorted_set(std::move(players)));
  return ranges;
}

std::string full_name(const Layout& layout, const Variant& variant) {
  return layout.has_named_variants ? layout.name + ": " + variant.name : layout.name;
}

std::string version_shown(const Template& design, const Layout& layout, const Variant& variant) {
  const auto seats_others = [&](const Variant& other) {
    return &other == &variant || other.facts.players != variant.facts.players;
  };
  const bool is_about_seats =
      (layout.variants.size() > 1 && all_of(layout.variants, seats_others)) ||
      any_of(layout.variants,
             [&](const Variant& other) { return only_seats_differ(variant, other); });
  return is_about_seats ? design.say("shown-for", {{"players", Spelled{variant.facts.players}}})
                        : variant.name;
}

Content title_of(const Template& design, const Layout& layout, const Variant& variant) {
  Strings under;
  if (layout.has_named_variants) under.push_back(version_shown(design, layout, variant));
  if (!layout.also_called.empty()) {
    under.push_back(design.say("also-called", {{"names", AnyOf{layout.also_called}}}));
  }
  return node({.role = Role::title,
               .id = layout.id + "/title",
               .heading = layout.name,
               .text = join(under, "\u2002·\u2002")});
}

Content facts_of(const Template& design, const Layout& layout, const Variant& variant) {
  const Facts& facts = variant.facts;
  Contents all = short_facts(design, layout, variant);
  if (!facts.needs.empty()) all.push_back(paragraph(facts.needs, design.say("needs")));
  return node({.role = Role::facts, .id = layout.id + "/facts", .children = std::move(all)});
}

std::string facts_in_a_line(const Template& design, const Layout& layout, const Variant& variant) {
  Strings all;
  for (const Content& fact : short_facts(design, layout, variant)) {
    const std::string value = design.words.language().lowercase(fact->text);
    all.push_back(replaced(fmt::format("{} {}", fact->heading, value), " ", "\u00a0"));
  }
  return join(all, " · ");
}

bool only_seats_differ(const Variant& shown, const Variant& other) {
  const Illustration& portrait = other.portrait;
  return shown.facts.players != other.facts.players && portrait.played.empty() &&
         (other.rules().traits().follows_a_track || portrait.position.is_bare()) &&
         are_drawn_alike(shown.equipment, other.equipment);
}

std::string number_range(int least, int most) {
  return most > least ? fmt::format("{}–{}", least, most) : std::to_string(least);
}

}  // namespace boardprint
