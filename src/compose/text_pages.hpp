// Blocks flowed onto loose sheets, with a running foot.
#pragma once

#include <functional>

#include "compose/column.hpp"
#include "paper/paper.hpp"

namespace boardprint {

/// Called once for each size of picture that is tried.
using BlockMaker = std::function<Blocks(const Column&)>;

std::vector<Frame> text_pages(const Kit& kit, const std::string& name,
                              const BlockMaker& make_blocks, const Paper& paper);

}  // namespace boardprint
