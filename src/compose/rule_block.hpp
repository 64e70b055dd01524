// One rule with its pictures: beside the text where they fit, and in rows below it where not.
#pragma once

#include "catalog/layout.hpp"
#include "compose/column.hpp"

namespace boardprint {

/// `number` hangs at the left of the heading, unless it is 0.
Blocks rule_blocks(const Column& column, const Equipment& equipment, const Section& section,
                   int number = 0);

/// The variants other than `shown`, each with its picture. Large boards stand two abreast.
Blocks variant_blocks(const Column& column, const Layout& layout, const Variant& shown);

}  // namespace boardprint
