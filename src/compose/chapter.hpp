// A game's rules as a run of blocks, passage by passage in the template's order.
#pragma once

#include "catalog/layout.hpp"
#include "compose/column.hpp"

namespace boardprint {

/// "Setting up", with its picture.
Blocks setup_blocks(const Column& column, const Variant& variant);

/// A book explains its signs once and places the variants itself, so it leaves those two `omitted`.
Blocks chapter_blocks(const Column& column, const Layout& layout, const Variant& variant,
                      const std::vector<Passage>& omitted = {});

}  // namespace boardprint
