// The board that people play on, at its true size, with the start position in faint marks.
#pragma once

#include "catalog/layout/layout.hpp"
#include "content/drawing.hpp"
#include "figures/board/board_size.hpp"
#include "figures/context.hpp"

namespace boardprint {

/// Of the points. None if they stand too close for names.
std::optional<TextStyle> style_of_names(const DrawingContext& context, Pitch pitch);

Frame play_board(const DrawingContext& context, const BoardDrawing& drawing, const BoardSize& size,
                 bool with_names = true);

void draw_start_marks(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                      const View& view);

/// Where each name that is printed goes: in a corner of its square, or beside its point.
std::vector<std::pair<Point, Spot>> name_spots(const DrawingContext& context,
                                               const Equipment& equipment, const View& view);

/// Whether it is enough to letter its columns and number its rows.
bool is_named_by_its_edges(const Rules& rules);

/// Whether the board has room for coins, and they can stand in for its pieces.
bool coins_will_serve(const Equipment& equipment, const BoardSize& size);

/// The points, corners and labels, which no seam should run through.
std::vector<Spot> landmarks(const DrawingContext& context, const Equipment& equipment,
                            const View& view);

}  // namespace boardprint
