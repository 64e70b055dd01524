// The ways in which a board can lie among the pages of its chapter.
#pragma once

#include "content/node.hpp"
#include "figures/board/board_size.hpp"
#include "figures/context.hpp"

namespace boardprint {

/// Where a chapter is set.
struct PageRoom {
  Size text;
  Size board;        // of the board's page, which is no narrower; the text's size if it is empty
  double scale = 1;  // by which the pages will be enlarged, though the board must not be
  std::optional<BoardSize> board_size;  // as the user asked for it

  bool in_spreads = false;       // it opens on a left-hand page, and ends on a right-hand one
  bool lie_side_by_side = true;  // those two, and not one above the other
  int multiple_of = 1;           // pages, once `pages_before` are counted in
  int pages_before = 0;
  bool ends_with_a_form = false;  // which fills what is left of the last page
  bool has_back = false;          // to which parts may move
  bool has_cutouts = false;       // for a board that coins will not serve

  Size for_board() const { return board.width > Length{} ? board : text; }
};

struct BoardPlace {
  enum class Lie { upright, turned, across_spread };

  Lie lie;
  BoardSize size;
  std::optional<Size> mat;  // the room for one
};

/// The largest first. A board is turned, or laid across a spread, so that coins fit, or in large
/// print so that pits are wider. None if the size that was asked for does not fit upright.
std::vector<BoardPlace> places_for(const DrawingContext& context, const Node& board,
                                   const PageRoom& room);

/// The same board, a little smaller if its border needs more than `spare` height and no coin is
/// lost by that.
BoardPlace with_border(const DrawingContext& context, const Node& board, BoardPlace place,
                       const PageRoom& room, Length spare);

/// The board and the words under it: one frame, or two for a spread.
std::vector<Frame> placed_board(const DrawingContext& context, const Content& board,
                                const BoardPlace& place, const PageRoom& room);

/// The board's page: then `text` after a `gap`, and `foot`. What the text leaves of `height` is
/// shared out above and below the board.
Frame board_over(const PageRoom& room, Frame board, Frame text, const Frame& foot, Length height,
                 Length gap);

inline std::string counters_id(const Node& board) { return board.id + "/counters"; }

}  // namespace boardprint
