// What a layout's [marks] add to a board: crosses, knots, rings, star points, heavy lines and
// shading.
#pragma once

#include "catalog/layout/layout.hpp"
#include "figures/board/view.hpp"
#include "figures/context.hpp"

namespace boardprint {

Path traced(const std::vector<Segment>& segments, const View& view);
Path traced(const std::vector<Arc>& arcs, const View& view);

std::vector<Cell> cells_of(const Board& board, const Points& points);

/// Tints a convex area, or where there is no tint, hatches it.
void shade(Frame& frame, const DrawingContext& context, const std::vector<Spot>& corners,
           double degrees, Length spacing);

/// Goes under the board's lines.
void draw_shading(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                  const View& view, bool is_under_pieces);
/// Goes over them. `covered` has a piece for each point, or is empty.
void draw_marks(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                const View& view, std::string_view covered);

}  // namespace boardprint
