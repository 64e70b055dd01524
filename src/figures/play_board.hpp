// The board that people play on, at its true size, with the start position in faint marks.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "figures/view.hpp"

namespace boardprint {

struct BoardSize {
  Pitch pitch;
  Length piece;  // the widest piece that has room, even on the edge
};

BoardSize size_by_pitch(const Board& board, Pitch pitch);
/// The largest size, in whole half millimeters, that fits `room`.
BoardSize size_to_fill(const Board& board, Size room);

/// The whole board, with room for the pieces that overhang its edge.
View play_view(const Board& board, const BoardSize& size);
Frame play_board(const Kit& kit, const Equipment& equipment, const BoardSize& size);

}  // namespace boardprint
