// Which pieces and points an illustration shows, and how large.
#pragma once

#include "catalog/examples/illustration.hpp"
#include "figures/board/view.hpp"

namespace boardprint {

Length piece_radius(const Board& board, const View& view);

/// The pieces as the picture shows them: after the play, but with the captured ones still there.
std::string shown_cells(const Illustration& picture);

/// What decides the game or answers a question: in rows where it can be, and else point by point.
struct SingledOut {
  std::vector<Points> rows;
  Points points;
};
SingledOut singled_out(const Board& board, const Illustration& picture);

}  // namespace boardprint
