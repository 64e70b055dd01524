// How a game's pages open: its name and origin, and a strip of facts.
#pragma once

#include "catalog/layout.hpp"
#include "compose/column.hpp"

namespace boardprint {

/// "Fox and Geese: Seventeen geese", or the name alone where there is one variant.
std::string full_name(const Layout& layout, const Variant& variant);

/// The key of the template's words that head a part. A puzzle has no winning and no arguments.
const char* heading_of(Part part, const Variant& variant);

Block title_block(const Column& column, const Layout& layout, const Variant& variant);
/// "Players 2 · Minutes 15–25 · Age 7 and up"
std::string facts_in_a_line(const Kit& kit, const Facts& facts);
Block facts_block(const Column& column, const Facts& facts);

}  // namespace boardprint
