#include "figures/mat/play_area.hpp"

#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/fittings.hpp"
#include "figures/board/play_board.hpp"
#include "geometry/outline.hpp"

namespace boardprint {

Size core_size(const Board& board, Pitch pitch) { return View{board.bounds(), pitch}.size(); }

Clearance clearance_of(const DrawingContext& context, const Equipment& equipment,
                       const BoardSize& size) {
  const Board& board = equipment.board();
  const Length margin =
      (play_view(board, size).size().width - core_size(board, size.pitch).width) / 2;
  if (!board.cells().empty()) return {margin + 0.35_mm, margin + 1_mm};
  const bool has_rings =
      any_of(equipment.marks, [](const BoardMark& mark) { return mark.marking == Marking::ring; });
  const Length ring = has_rings ? ring_radius(size.pitch.least()) + 1_mm : Length{};
  // A puzzle's points have their names beside them, and so have those that are numbered.
  const auto names = style_of_names(context, size.pitch);
  const bool has_names =
      names && (equipment.rules->army().players() == 1 || board.is_numbered_by_rows());
  const Length name = has_names ? hole_radius(size.pitch.least()) + names->size * 1.86 : Length{};
  const Length least = std::max({margin * 0.72, ring, name, 2_mm});
  return {least, std::max(least, margin + 0.5_mm)};
}

PlayArea::PlayArea(const DrawingContext& context, const BoardDrawing& drawing,
                   const BoardSize& size)
    : board_(drawing.equipment->board()), view_(play_view(board_, size)) {
  const Length pitch = size.pitch.least();
  const Fittings& fittings = board_.fittings();
  std::vector<Segment> lines = lines_and_outlines(board_);
  append(lines, fittings.arrows);
  append(lines, drawing.dashed_lines);
  std::vector<Vec> places = fittings.dots;
  for (const auto* cells : {&board_.cells(), &fittings.yards}) {
    for (const Cell& cell : *cells) append(places, cell.corners);
  }
  for (const Arc& curve : board_.curves()) {
    for (const Segment& chord : curve.chords()) places.push_back(chord.to);
  }
  for (const auto& banks : fittings.banks) {
    for (const std::vector<Vec>& bank : banks) append(places, bank);
  }
  for (Point point = 0; point < board_.size(); ++point) {
    if (const Segment* edge = board_.edge(point)) lines.push_back(*edge);
  }
  for (const Segment& arrow : fittings.arrows) {
    places.push_back(arrow.from);
    marks_.emplace_back(spot_of((arrow.from + arrow.to) * 0.5),
                        pitch * (arrow.to - arrow.from).length() * 0.75);
  }
  for (const Vec dot : fittings.dots) marks_.emplace_back(spot_of(dot), 3_mm);
  for (const NamedPlace& letter : fittings.letters)
    points_.push_back(spot_of(places.emplace_back(letter.place)));
  for (const Segment& line : lines) lines_.emplace_back(spot_of(line.from), spot_of(line.to));
  for (Point point = 0; point < board_.size(); ++point) {
    marks_.emplace_back(spot_of(board_.place(point)), std::min(pitch * 0.2, 6_mm));
    if (board_.cells().empty())
      points_.push_back(spot_of(places.emplace_back(board_.place(point))));
  }
  // A yard beside the board would give its ground a slanting edge.
  if (const Bounds& all = board_.bounds(); !fittings.yards.empty() && board_.turned_by() == 0)
    append(places, Cell::oblong(all.center(), all.high - all.low).corners);
  for (const Vec corner : hull_of(places)) hull_.push_back(spot_of(corner));
  for (const BoardMark& mark : drawing.equipment->marks) {
    for (const Point point : mark.marking == Marking::ring ? mark.points : Points{}) {
      marks_.emplace_back(spot_of(board_.place(point)), ring_radius(pitch));
    }
  }
  for (const auto& [point, at] : name_spots(context, *drawing.equipment, view_)) {
    marks_.emplace_back(at - view_(board_.bounds().center()), context.type().figure.size * 0.6);
  }
}

bool PlayArea::is_in_a_cell(Spot spot) const {
  const Vec place =
      board_.bounds().center() + Vec{spot.x / view_.pitch.across, -spot.y / view_.pitch.along};
  const auto holds = [&](const Cell& cell) { return cell.holds(place); };
  return any_of(board_.cells(), holds) || any_of(board_.fittings().yards, holds);
}

Length PlayArea::distance_from(Spot spot) const {
  Length least = 10000_mm;
  for (const auto& [from, to] : lines_) least = std::min(least, distance_to_line(spot, from, to));
  for (const Spot point : points_) least = std::min(least, (spot - point).length());
  return least - heavy_line(view_.pitch.least()) / 2;
}

Length PlayArea::distance_beyond_hull(Spot spot) const {
  Length least = 10000_mm;
  int turns = 0;
  for (std::size_t i = 0; i < hull_.size(); ++i) {
    const Spot from = hull_[i];
    const Spot to = hull_[(i + 1) % hull_.size()];
    least = std::min(least, distance_to_line(spot, from, to));
    turns += is_left_of(from, to, spot) ? 1 : -1;
  }
  return count_of(hull_) > 2 && std::abs(turns) == count_of(hull_) ? Length{} : least;
}

bool PlayArea::is_at_a_mark(Spot spot, Length gap) const {
  return any_of(marks_,
                [&](const auto& mark) { return (spot - mark.first).length() < mark.second + gap; });
}

Path PlayArea::lines() const {
  Path path;
  for (const auto& [from, to] : lines_) path.move_to(from).line_to(to);
  for (const Spot point : points_) path.move_to(point).line_to(point);
  return path;
}

}  // namespace boardprint
