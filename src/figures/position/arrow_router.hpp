// Finds the way for each arrow of a picture, clear of its pieces and of the arrows before it.
#pragma once

#include "catalog/examples/illustration.hpp"
#include "figures/board/view.hpp"
#include "figures/position/signs.hpp"

namespace boardprint {

class ArrowRouter {
 public:
  ArrowRouter(const Board& board, const Illustration& picture, const View& view);

  /// Straight, unless the way leads over a piece: then it bows to the emptier side.
  Sweep way(const Position& position, Point from, Point to);
  /// For a jump that no line allows: over the one piece that is next to both of its ends.
  std::optional<Sweep> way_round_a_corner(Point from, Point to) const;
  /// Pulls an arrow back from whatever stands at its ends, but leaves a short one its length.
  Sweep fitted(const Sweep& sweep, bool start_is_taken, bool end_is_taken) const;
  bool has_routed(Point from, Point to) const;

 private:
  Spot at(Point point) const { return view_(board_.place(point)); }
  bool is_empty(Point point) const { return cells_[point] == no_piece; }
  double crowding(Spot spot) const;
  Sweep curved_way(const Arc& arc, Point from, Point to);

  const Board& board_;
  const Illustration& picture_;
  const View& view_;
  Length radius_;
  std::string cells_;
  std::vector<std::pair<Point, Point>> traveled_;
  std::vector<Spot> bends_;
  std::optional<Spot> last_head_;
};

bool lies_between(const Board& board, Point point, Point from, Point to);
Sweep bowed_toward(Sweep sweep, Spot spot);
/// One space across the way of a second piece that a move carries along, toward the nearer edge.
Vec way_off_the_board(const Board& board, Leg leg);

}  // namespace boardprint
