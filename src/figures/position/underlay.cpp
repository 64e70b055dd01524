#include "figures/position/underlay.hpp"

#include "figures/position/shown.hpp"
#include "figures/position/signs.hpp"
#include "figures/position/winding_ways.hpp"

namespace boardprint {

void draw_underlay(Frame& frame, const DrawingContext& context, const Board& board,
                   const Illustration& picture, const View& view) {
  const Signs signs(context, frame, piece_radius(board, view));
  const std::string cells = shown_cells(picture);
  // The pieces from one point to another, in order, and all the other pieces.
  const auto parted_by = [&](Point from, Point to) {
    std::pair<std::vector<Spot>, std::vector<Spot>> spots;
    auto& [row, others] = spots;
    for (Point point = 0; point < board.size(); ++point) {
      if (Segment{board.place(from), board.place(to)}.holds(board.place(point), board.slack())) {
        row.push_back(view(board.place(point)));
      } else if (cells[point] != no_piece) {
        others.push_back(view(board.place(point)));
      }
    }
    const Spot first = view(board.place(from));
    std::sort(row.begin(), row.end(),
              [&](Spot a, Spot b) { return (a - first).length() < (b - first).length(); });
    return spots;
  };
  if (picture.outcome && picture.outcome->is_a_chain) {
    std::vector<Spot> spots;
    for (const Point point : picture.outcome->points) spots.push_back(view(board.place(point)));
    signs.chain(spots);
  }
  for (const Played& turn : picture.played) {
    for (const Leg scored : turn.move.scored_rows) {
      const auto [spots, others] = parted_by(scored.from, scored.to);
      signs.strike(spots, others);
    }
  }
  for (const Played& turn : picture.played) draw_winding_ways(signs, board, turn.move, view);
  for (const Move& option : picture.options) {
    if (!option.loops.empty()) draw_winding_ways(signs, board, option, view);
  }
  if (const auto& tried = picture.forbidden; tried && tried->refusal.at != no_point)
    draw_winding_ways(signs, board, tried->attempt, view);
  for (const Points& row : singled_out(board, picture).rows) {
    const auto [spots, others] = parted_by(row.front(), row.back());
    signs.row(spots, others);
  }
}

}  // namespace boardprint
