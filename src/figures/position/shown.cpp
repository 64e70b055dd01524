#include "figures/position/shown.hpp"

#include "base/containers.hpp"
#include "rules/rows.hpp"

namespace boardprint {
namespace {

/// The last move lands on its victim. The picture then shows the moment before, so both are seen.
bool ends_on_victim(const Illustration& picture) {
  if (picture.played.empty()) return false;
  const Move& move = picture.played.back().move;
  return move.action == Action::travel && contains(move.captures, move.to());
}

}  // namespace

Length piece_radius(const Board& board, const View& view) {
  if (board.surface() == Surface::crossings) {
    return view.pitch.least() * 0.47;  // Go stones all but touch
  }
  const bool has_cells = !board.cells().empty();
  return std::min(view.pitch.least() * board.room() * (has_cells ? 0.43 : 0.4) * view.piece_scale,
                  view.pitch.least() * (has_cells ? 0.3 : 0.2) + 1.5_mm);
}

std::string shown_cells(const Illustration& picture) {
  std::string cells =
      ends_on_victim(picture) ? picture.played.back().before.cells : picture.position.cells;
  for (const Played& turn : picture.played) {
    for (const Point point : turn.move.captures) {
      if (cells[point] == no_piece) cells[point] = turn.before.cells[point];
    }
  }
  if (!picture.forbidden || picture.forbidden->refusal.at == no_point) return cells;
  const Move& attempt = picture.forbidden->attempt;
  if (attempt.action == Action::travel) std::swap(cells[attempt.from()], cells[attempt.to()]);
  for (const Point point : attempt.action == Action::place ? attempt.route : Points{}) {
    if (point != picture.forbidden->refusal.at) cells[point] = side_letters[picture.position.mover];
  }
  return cells;
}

SingledOut singled_out(const Board& board, const Illustration& picture) {
  Points decisive =
      picture.outcome && !picture.outcome->is_a_chain ? picture.outcome->points : Points{};
  if (!picture.played.empty()) append(decisive, picture.played.back().move.row);
  SingledOut found{{}, decisive};
  for (const Points& line : board.lines(Along::both)) {
    // A long loop cannot follow a curve.
    if (board.ray_to(line[0], line[1], Along::both)->curve) continue;
    const Points row =
        rows_along({line}, 3, [&](Point point) { return contains(decisive, point); });
    if (!row.empty()) found.rows.push_back(row);
    std::erase_if(found.points, [&](Point point) { return contains(row, point); });
  }
  append(found.points, picture.pointed_out());
  found.points = sorted_set(std::move(found.points));
  return found;
}

}  // namespace boardprint
