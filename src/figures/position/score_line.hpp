// Each side's piece and its points, to stand under a picture.
#pragma once

#include "figures/context.hpp"
#include "rules/position.hpp"

namespace boardprint {

Frame score_line(const DrawingContext& context, int players, const BySide<int>& score);

}  // namespace boardprint
