// Draws the pieces of an illustration and what happens to them, from the moves that the rules
// returned.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "figures/view.hpp"

namespace boardprint {

Length piece_radius(const Board& board, const View& view);

/// The pieces as the picture shows them: after the play, but with the captured ones still there.
std::string shown_cells(const Illustration& picture);

/// The points that the author, or the answer to a question, singles out.
Points ringed(const Illustration& picture);

/// Rings and rows, which go under the pieces.
void draw_highlights(Frame& frame, const Kit& kit, const Board& board, const Illustration& picture,
                     const View& view);
/// Ghosts, arrows, crosses and labels, which go over them.
void draw_action(Frame& frame, const Kit& kit, const Board& board, const Illustration& picture,
                 const View& view);

}  // namespace boardprint
