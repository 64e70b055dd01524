// What a laser engraves on a board, as lines that it follows once each.
#pragma once

#include "figures/context.hpp"
#include "figures/workshop/blank.hpp"

namespace boardprint {

/// From the blank's edge to the theme's border.
constexpr Length ornament_inset = 2_mm;

/// The board's lines and signs, and as the template asks, its start marks and its theme's border.
Path board_engraving(const DrawingContext& context, const Equipment& equipment, const View& view);

}  // namespace boardprint
