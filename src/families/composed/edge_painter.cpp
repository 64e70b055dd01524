#include "families/composed/edge_painter.hpp"

#include <utility>
#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "figures/position/action.hpp"
#include "figures/position/coordinates.hpp"
#include "figures/position/shown.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

Path wavy(Spot from, Spot to, Length height) {
  const int halves = std::max(2, static_cast<int>((to - from).length() / (height * 2.2)));
  Path path = Path().move_to(from);
  for (int half = 0; half < halves; ++half) {
    const Spot out = (to - from).across().resized(half % 2 == 0 ? height : -height);
    const auto along = [&](double share) { return between(from, to, (half + share) / halves); };
    path.curve_to(along(0.35) + out, along(0.65) + out, along(1));
  }
  return path;
}

void draw_edge(const Easel& easel, Point point, Piece piece, bool is_new) {
  const Segment& line = *easel.board().edge(point);
  const Inks& inks = easel.context.inks();
  const Side side = easel.equipment.rules->army().side_of(piece);
  const Length pitch = easel.view.pitch.least();
  const Length width = std::clamp(pitch * 0.065, 0.45_mm, 1.6_mm) * (is_new ? 1.7 : 1);
  const Spot from = easel.view(line.from);
  const Spot to = easel.view(line.to);
  if (side <= dark) {
    const Color ink = side == dark ? inks.sides[dark] : (is_new ? inks.accent : inks.line);
    return easel.frame.stroke(Path::line(from, to), {width, ink});
  }
  easel.frame.stroke(wavy(from, to, std::max(0.7_mm, pitch * 0.08)),
                     {width * 0.7, side == light ? inks.accent : inks.sides[side]});
}

/// The figure whose edges ended the game.
void shade_decisive(const Easel& easel, const Points& points) {
  std::vector<Vec> ends;
  for (const Point point : points) {
    if (const Segment* line = easel.board().edge(point))
      append(ends, std::array{line->from, line->to});
  }
  std::vector<Spot> corners;
  for (const Vec end : hull_of(ends)) corners.push_back(easel.view(end));
  if (corners.size() >= 3) shade(easel.frame, easel.context, corners, 15, 1.1_mm);
}

void draw_marked(const Easel& easel, const Position& position, const PieceBox& box,
                 const Points& newest) {
  for (Point point = 0; point < easel.board().size(); ++point) {
    if (position.is_empty(point)) continue;
    if (easel.board().edge(point) == nullptr) {
      box.put(easel.frame, position.cells[point], easel.at(point));
    } else {
      draw_edge(easel, point, position.cells[point], contains(newest, point));
    }
  }
  draw_dots(easel);
}

}  // namespace

void EdgePainter::paint_labels(const Easel& easel) const {
  const Length pitch = easel.view.pitch.least();
  if (easel.board().fittings().guides.empty() || pitch * easel.board().room() < 10_mm) return;
  Path rings;
  for (Point point = 0; point < easel.board().size(); ++point)
    rings.add(Path::circle(easel.at(point), pitch * 0.06));
  easel.frame.paint(rings, easel.context.inks().ground, easel.context.pen());
}

void EdgePainter::paint_position(const Easel& easel, const Position& position,
                                 const PieceBox& box) const {
  draw_marked(easel, position, box, {});
}

Staging EdgePainter::stage(const DrawingContext& context, const Equipment& equipment,
                           const Illustration& picture) const {
  const Board& board = equipment.board();
  const bool is_lettered = !board.fittings().letters.empty();
  Staging staging = Painter::stage(context, equipment, picture);
  staging.window = board.bounds();
  staging.area = board.bounds().grown(is_lettered ? 0.36 : 0.25);
  if (is_lettered) staging.label_room = {};
  // Its names count half steps.
  staging.roominess = staging.label_room.left > Length{} ? 1.2 : (is_lettered ? 1.05 : 1);
  return staging;
}

void EdgePainter::paint_play(const Easel& easel, const Illustration& picture,
                             const Staging& staging, const std::optional<Rect>& /*clip*/) const {
  const auto& [frame, context, equipment, view] = easel;
  // On white paper, bare dots would run on into those of the next picture.
  if (context.inks().ground == white && easel.board().fittings().guides.empty()) {
    frame.stroke(Path::rounded(Rect::at({}, view.size()).inset(-0.4_mm), 1.2_mm),
                 {fine_line, context.inks().shade});
  }
  Illustration rest = picture;
  if (rest.outcome) shade_decisive(easel, std::exchange(rest.outcome->points, {}));
  Points newest;
  for (const Played& turn : picture.played) append(newest, turn.move.route);
  draw_marked(easel, picture.position,
              PieceBox(context, equipment, piece_radius(easel.board(), view)), newest);
  draw_action(frame, context, equipment, rest, view);
  draw_letters(easel);
  if (staging.label_room.left > Length{})
    draw_coordinates(frame, context, easel.board(), easel.board().bounds(), view);
}

}  // namespace boardprint
