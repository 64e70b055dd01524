#include "figures/board/play_board.hpp"

#include "base/containers.hpp"
#include "content/spoken.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "figures/position/painter.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

Length mark_radius(Length pitch) { return std::clamp(pitch * 0.16, 0.7_mm, 4.5_mm); }

/// Puzzles print their solutions by name, and checkers and chess players talk that way.
bool wants_name(const Rules& rules, Point point) {
  const Board& board = rules.board();
  const Vec place = board.place(point);
  if (is_named_by_its_edges(rules)) return place.x < tolerance || place.y < tolerance;
  return board.is_numbered_by_rows() ||
         (rules.army().players() == 1 && board.naming() == Naming::grid);
}

/// The cosine of the angle from `way` to the nearest line that leaves the point.
double nearness_to_lines(const Board& board, Point point, Vec way) {
  double nearest = -1;
  for (const Ray& ray : board.rays(point))
    nearest = std::max(nearest, way.dot(ray.way) / ray.way.length());
  return nearest;
}

/// The way that is furthest from the point's lines: down, if that is as good as any. A name
/// that stands further off goes `inward`, since the border may be close.
Vec clearest_way(const Board& board, Point point, bool inward) {
  const Vec outward = board.place(point) - board.bounds().center();
  std::vector<double> turns{0, 45, 22.5, 30, 60, -45};
  if (inward) append(turns, std::array{135.0, -135.0, 180.0});
  Vec best;
  double least_crowded = 2;
  for (const double degrees : turns) {
    const Vec way = Vec{0, -1}.turned(degrees);
    if (inward && way.dot(outward) > tolerance) continue;
    const double crowded = std::max(0.75, nearness_to_lines(board, point, way));
    if (crowded > least_crowded - tolerance) continue;
    best = way;
    least_crowded = crowded;
  }
  return best;
}

void draw_point_names(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                      const View& view) {
  const Rules& rules = *equipment.rules;
  TextStyle style = style_of_names(context, view.pitch).value_or(TextStyle{});
  if (!context.design.is_large_print()) style.weight = 400;
  for (const auto& [point, at] : name_spots(context, equipment, view)) {
    const std::string name = legible_name(rules.board().name(point));
    const Spot half{context.setter.line(name, style)->width() * 0.3, {}};
    if (!context.inks().tint || rules.board().cells().empty()) {
      frame.fill(Path::capsule(at - half, at + half, style.size * 0.52), context.inks().ground);
    }
    context.setter.label(frame, name, style, at);
  }
}

}  // namespace

std::optional<TextStyle> style_of_names(const DrawingContext& context, Pitch pitch) {
  return context.lettering_within(pitch.least() / 5);
}

void draw_start_marks(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                      const View& view) {
  const std::vector<Cell>& cells = equipment.board().cells();
  // Heaps start full, and their hollows say so.
  if (any_of(cells, [](const Cell& cell) { return cell.dark && cell.rounding > 0; })) return;
  // A square's sign matters all through the game, and a start mark would hide it.
  Position start = equipment.rules->start();
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking != Marking::cross && mark.marking != Marking::knot) continue;
    for (const Point point : mark.points) start.cells[point] = no_piece;
  }
  painter_of(equipment).paint_position(
      {frame, context, equipment, view}, start,
      PieceBox(context, equipment, mark_radius(view.pitch.least()), start_mark));
}

std::vector<std::pair<Point, Spot>> name_spots(const DrawingContext& context,
                                               const Equipment& equipment, const View& view) {
  const Rules& rules = *equipment.rules;
  const Board& board = rules.board();
  const auto style = style_of_names(context, view.pitch);
  if (!style) return {};
  const Length size = style->size;
  const Length pitch = view.pitch.least();
  std::vector<std::pair<Point, Spot>> spots;
  for (Point point = 0; point < board.size(); ++point) {
    if (!wants_name(rules, point)) continue;
    const Spot center = view(board.place(point));
    if (const Cell* cell = find_if(
            board.cells(), [&](const Cell& c) { return c.center().near(board.place(point)); })) {
      const Spot corner = view(cell->corners[0]);
      spots.emplace_back(point, corner + (center - corner).resized(size * 1.55));
    } else {
      const bool is_ringed = any_of(equipment.marks, [&](const BoardMark& mark) {
        return mark.marking == Marking::ring && contains(mark.points, point);
      });
      const Vec way = clearest_way(board, point, is_ringed);
      Length reach = is_ringed ? ring_radius(pitch) + size * 0.95 : hole_radius(pitch) + size * 1.1;
      // Between two lines it stands where they have parted enough.
      if (nearness_to_lines(board, point, way) > 0.9)
        reach = std::max(reach, std::min(size * 2.7, pitch * 0.45));
      spots.emplace_back(point, center + Spot{reach * way.x, reach * -way.y});
    }
  }
  return spots;
}

Frame play_board(const DrawingContext& context, const BoardDrawing& drawing, const BoardSize& size,
                 bool with_names) {
  const Equipment& equipment = *drawing.equipment;
  const Board& board = equipment.board();
  const View view = play_view(board, size);
  Frame frame{view.size()};
  if (context.is_draft) return frame;
  frame.stroke(traced(drawing.dashed_lines, view),
               {0.4_mm, context.inks().line, 2_mm, 2.5_mm, false});
  append(frame.items, board_art(context, equipment, view).items);
  if (const auto& part = drawing.inner_frame) {
    // Twice a heavy line. The extra lies inside, since the frame may run along the rim.
    const Length heavy = heavy_line(size.pitch.least());
    const Rect box{view(part->low).x, view(part->high).y, view(part->high).x, view(part->low).y};
    frame.stroke(Path::rectangle(box.inset(heavy / 2)), context.pen(heavy * 2));
  }
  draw_start_marks(frame, context, equipment, view);
  painter_of(equipment).paint_signposts({frame, context, equipment, view});
  painter_of(equipment).paint_labels({frame, context, equipment, view});
  if (!with_names) return frame;
  draw_point_names(frame, context, equipment, view);
  draw_numbers({frame, context, equipment, view});
  draw_letters({frame, context, equipment, view});
  return frame;
}

bool is_named_by_its_edges(const Rules& rules) { return rules.traits().has_unlike_pieces; }

bool coins_will_serve(const Equipment& equipment, const BoardSize& size) {
  return (size.piece >= smallest_coin || is_played_with_seeds(equipment)) &&
         !equipment.rules->traits().has_unlike_pieces;
}

std::vector<Spot> landmarks(const DrawingContext& context, const Equipment& equipment,
                            const View& view) {
  const Rules& rules = *equipment.rules;
  std::vector<Spot> spots;
  for (const Vec place : rules.board().standing_places()) spots.push_back(view(place));
  for (const Vec dot : rules.board().fittings().dots) spots.push_back(view(dot));
  for (const Cell& cell : rules.board().cells()) {
    for (const Vec corner : cell.corners) spots.push_back(view(corner));
  }
  for (const auto& [point, at] : name_spots(context, equipment, view)) spots.push_back(at);
  return spots;
}

}  // namespace boardprint
