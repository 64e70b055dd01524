// What a game is called, and who can play it in how long.
#pragma once

#include "catalog/template/template.hpp"
#include "content/node.hpp"

namespace boardprint {

struct FactRanges {
  std::string players;  // "2–4, 6"
  int least_minutes;
  int most_minutes;
};

/// Of this variant, and of every other that is for more players or fewer.
FactRanges ranges_of(const Layout& layout, const Variant& variant);

/// "Fox and Geese: Seventeen geese", or the name alone where there is one variant.
std::string full_name(const Layout& layout, const Variant& variant);

Content title_of(const Template& design, const Layout& layout, const Variant& variant);
Content facts_of(const Template& design, const Layout& layout, const Variant& variant);

/// The variant's name, or where variants differ in their seats, for how many it is shown.
std::string version_shown(const Template& design, const Layout& layout, const Variant& variant);

/// "Players 2 · Minutes 15–25 · Age 7 and up"
std::string facts_in_a_line(const Template& design, const Layout& layout, const Variant& variant);

/// Another number of players at the same board, with nothing new to be shown.
bool only_seats_differ(const Variant& shown, const Variant& other);

/// "15–25", or "15".
std::string number_range(int least, int most);

}  // namespace boardprint
