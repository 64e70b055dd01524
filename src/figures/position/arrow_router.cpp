#include "figures/position/arrow_router.hpp"

#include "base/containers.hpp"
#include "figures/position/shown.hpp"
#include "figures/position/winding_ways.hpp"

namespace boardprint {

ArrowRouter::ArrowRouter(const Board& board, const Illustration& picture, const View& view)
    : board_(board),
      picture_(picture),
      view_(view),
      radius_(piece_radius(board, view)),
      cells_(shown_cells(picture)) {}

bool ArrowRouter::has_routed(Point from, Point to) const {
  return contains(traveled_, std::pair{from, to});
}

/// How crowded it is at a spot, counting the world beyond the picture as crowded.
double ArrowRouter::crowding(Spot spot) const {
  const Size size = view_.size();
  const Length edge = std::min({spot.x, spot.y, size.width - spot.x, size.height - spot.y});
  double crowd = edge < 0.5_mm ? 10 : 0;
  for (Point point = 0; point < board_.size(); ++point) {
    if (is_empty(point) || (at(point) - spot).length() >= radius_ * 1.6) continue;
    // A piece that decides the game has a loop round it already.
    crowd += picture_.outcome && contains(picture_.outcome->points, point) ? 1.5 : 1;
  }
  for (const Spot earlier : bends_) crowd += (earlier - spot).length() < radius_ * 1.6 ? 2 : 0;
  return crowd;
}

/// It keeps to its curve, and passes just outside any piece on that.
Sweep ArrowRouter::curved_way(const Arc& arc, Point from, Point to) {
  traveled_.emplace_back(from, to);
  const Spot middle = view_(arc.at(0.5));
  const Spot bulge = middle - between(at(from), at(to));
  const bool is_clear =
      all_of(board_.between(from, to).value(), [&](Point point) { return is_empty(point); });
  const Sweep left{at(from), at(to), bulge.length() + (is_clear ? Length{} : radius_ * 0.9)};
  const Sweep right{at(from), at(to), -left.bow};
  return (left.at(0.5) - middle).length() < (right.at(0.5) - middle).length() ? left : right;
}

Sweep ArrowRouter::way(const Position& position, Point from, Point to) {
  if (const auto arc = curve_between(board_, from, to)) return curved_way(*arc, from, to);
  bool is_clear = true;
  for (Point point = 0; point < board_.size(); ++point) {
    if (!position.is_empty(point) || !is_empty(point)) {
      is_clear = is_clear && !lies_between(board_, point, from, to);
    }
  }
  const bool is_retraced = has_routed(to, from);
  traveled_.emplace_back(from, to);
  if (!is_retraced && is_clear) return {at(from), at(to)};
  const Sweep left{at(from), at(to), radius_ * (is_retraced ? 0.9 : 1.45)};
  const Sweep right{at(from), at(to), -left.bow};
  // At a sharp turn, an arrow could set out over the head of the last.
  const auto trouble = [&](const Sweep& sweep) {
    const bool hides_a_head = last_head_ && (sweep.at(0.2) - *last_head_).length() < radius_ * 0.8;
    return crowding(sweep.at(0.5)) + (hides_a_head ? 1.5 : 0);
  };
  Sweep chosen = trouble(right) < trouble(left) ? right : left;
  // With a piece close by on that side too, it slips through between the two.
  for (Point point = 0; !is_retraced && point < board_.size(); ++point) {
    if (is_empty(point) || point == from || point == to || lies_between(board_, point, from, to))
      continue;
    if ((at(point) - chosen.at(0.5)).length() < radius_ * 1.15) {
      chosen.bow = chosen.bow * 0.82;
      break;
    }
  }
  bends_.push_back(chosen.at(0.5));
  last_head_ = chosen.at(0.8);
  return chosen;
}

std::optional<Sweep> ArrowRouter::way_round_a_corner(Point from, Point to) const {
  if (board_.ray_to(from, to) != nullptr) return std::nullopt;
  Points corners;
  for (const Ray& ray : board_.rays(from)) {
    const Ray* onward = board_.ray_to(ray.ahead[0], to);
    if (!is_empty(ray.ahead[0]) && onward != nullptr && onward->ahead[0] == to)
      corners.push_back(ray.ahead[0]);
  }
  if (corners.size() != 1) return std::nullopt;
  const Spot corner = at(corners[0]);
  const Length aside = distance_to_line(corner, at(from), at(to));
  // Round a slight bend, a straight arrow passes the piece as closely as a jump's does.
  if (aside < radius_ * 1.6) return std::nullopt;
  return bowed_toward({at(from), at(to), aside * 1.2}, corner);
}

Sweep ArrowRouter::fitted(const Sweep& sweep, bool start_is_taken, bool end_is_taken) const {
  const Length clear =
      (sweep.to - sweep.from).length() - radius_ * (start_is_taken && end_is_taken ? 2 : 1);
  const Length back = radius_ * (clear < radius_ * 1.2 ? 0.64 : 1.03);
  return sweep.trimmed(start_is_taken ? back : Length{}, end_is_taken ? back : Length{});
}

bool lies_between(const Board& board, Point point, Point from, Point to) {
  return point != from && point != to && from != to &&
         Segment{board.place(from), board.place(to)}.holds(board.place(point), board.slack());
}

Sweep bowed_toward(Sweep sweep, Spot spot) {
  const Length bow = std::max(sweep.bow, -sweep.bow);
  return {sweep.from, sweep.to, is_left_of(sweep.from, sweep.to, spot) ? bow : -bow};
}

Vec way_off_the_board(const Board& board, Leg leg) {
  const Vec along = board.place(leg.to) - board.place(leg.from);
  const Vec aside = along.turned(90) * (1 / along.length());
  return aside * (aside.dot(board.place(leg.to) - board.bounds().center()) < 0 ? -1 : 1);
}

}  // namespace boardprint
