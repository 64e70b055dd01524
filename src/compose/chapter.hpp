// A game's rules as a run of blocks, passage by passage in the template's order.
#pragma once

#include "catalog/layout.hpp"
#include "compose/column.hpp"

namespace boardprint {

/// The set-up with its picture, under "Setting up" unless another heading is given.
Blocks setup_blocks(const Column& column, const Variant& variant, const std::string& heading = {});

Blocks chapter_blocks(const Column& column, const Layout& layout, const Variant& variant);
/// Only those of the template's passages that are `wanted`.
Blocks passage_blocks(const Column& column, const Layout& layout, const Variant& variant,
                      const std::vector<Passage>& wanted);

}  // namespace boardprint
