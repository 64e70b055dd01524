// The bare board: the very lines that the rules move along, or its squares, and its special marks.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "figures/view.hpp"

namespace boardprint {

/// Draws whatever touches the view. A caller that crops must clip it too.
Frame board_art(const Kit& kit, const Equipment& equipment, const View& view,
                bool with_points = true);

/// How thick the board's heaviest line is at this pitch.
Length heavy_line(Length pitch);

}  // namespace boardprint
