#include "figures/position/winding_ways.hpp"

#include "base/containers.hpp"

namespace boardprint {
namespace {

const Bend* bend_of(const Board& board, Leg leg) {
  return find_if(board.bends(), [&](const Bend& bend) {
    return Leg{bend.from, bend.onward[0]} == leg;
  });
}

std::vector<Spot> spots_along(Vec from, const std::vector<Arc>& arcs, Vec to, const View& view) {
  std::vector<Spot> spots{view(from)};
  for (const Arc& arc : arcs) {
    spots.push_back(view(arc.at(0)));
    for (const Segment& chord : arc.chords()) spots.push_back(view(chord.to));
  }
  spots.push_back(view(to));
  return spots;
}

}  // namespace

std::optional<Arc> curve_between(const Board& board, Point from, Point to) {
  const Ray* ray = board.ray_to(from, to);
  if (ray == nullptr || !ray->curve) return std::nullopt;
  return ray->curve->between(board.place(from), board.place(to));
}

void draw_winding_ways(const Signs& signs, const Board& board, const Move& move, const View& view) {
  const auto draw = [&](Point from, const std::vector<Arc>& arcs, Point to) {
    signs.winding_arrow(spots_along(board.place(from), arcs, board.place(to), view));
  };
  if (!move.loops.empty()) {
    std::vector<Arc> loops;
    for (const Leg& leg : move.loops) loops.push_back(bend_of(board, leg)->arc);
    return draw(move.from(), loops, move.to());
  }
  for (std::size_t i = 1; move.action == Action::travel && i < move.route.size(); ++i) {
    if (const auto arc = curve_between(board, move.route[i - 1], move.route[i]))
      draw(move.route[i - 1], {*arc}, move.route[i]);
  }
}

}  // namespace boardprint
