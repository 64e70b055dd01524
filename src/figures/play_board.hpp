// The board that people play on, at its true size, with the start position in faint marks.
#pragma once

#include "catalog/layout.hpp"
#include "figures/board_size.hpp"
#include "figures/kit.hpp"

namespace boardprint {

Frame play_board(const Kit& kit, const Equipment& equipment, const BoardSize& size);

/// The points, corners and labels, which no seam should run through.
std::vector<Spot> landmarks(const Kit& kit, const Rules& rules, const View& view);

}  // namespace boardprint
