// A template to drill through.
#pragma once

#include "figures/context.hpp"
#include "figures/workshop/blank.hpp"

namespace boardprint {

/// The size of the drill figure, whose center lines reach a little beyond the blank.
View drill_view(const Template& design, const Board& board, Pitch pitch);
Frame drill_figure(const DrawingContext& context, const Equipment& equipment, Pitch pitch);

}  // namespace boardprint
