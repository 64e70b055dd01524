// What a layout's [marks] add to a board: crosses, rings, star points, heavy lines and shading.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "figures/view.hpp"

namespace boardprint {

Path traced(const std::vector<Segment>& segments, const View& view);

std::vector<Cell> cells_of(const Board& board, const Points& points);

/// Goes under the board's lines.
void draw_shading(Frame& frame, const Kit& kit, const Equipment& equipment, const View& view);
/// Goes over them.
void draw_marks(Frame& frame, const Kit& kit, const Equipment& equipment, const View& view,
                Length line, Length heavy);

}  // namespace boardprint
