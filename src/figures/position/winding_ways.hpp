// Arrows that keep to a board's curves and loops, and so pass under the pieces on them.
#pragma once

#include "figures/board/view.hpp"
#include "figures/position/signs.hpp"
#include "rules/move.hpp"

namespace boardprint {

/// Nothing unless the shortest way from one to the other is a curve.
std::optional<Arc> curve_between(const Board& board, Point from, Point to);

void draw_winding_ways(const Signs& signs, const Board& board, const Move& move, const View& view);

}  // namespace boardprint
