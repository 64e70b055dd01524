#include "figures/board/board_art.hpp"

#include "base/containers.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "figures/board/square_signs.hpp"
#include "figures/position/painter.hpp"

namespace boardprint {
namespace {

void shade_squares(Frame& frame, const DrawingContext& context, const Board& board,
                   const View& view) {
  const Length pitch = view.pitch.least();
  const double lines_a_side = std::max(3.0, std::round(std::sqrt(pitch / 0.4_mm) - 0.6));
  const Bounds shown = view.area.grown(1);
  const std::optional<Color>& tint = context.inks().squares;
  Path shading;
  for (const Cell& cell : board.cells()) {
    if (!cell.dark || cell.rounding > 0 || !shown.holds(cell.center())) continue;
    std::vector<Spot> corners;
    for (const Vec corner : cell.corners) corners.push_back(view(corner) - view(cell.corners[0]));
    shading.add(tint ? Path::polygon(corners)
                     : hatching(corners, 45, pitch / lines_a_side / std::numbers::sqrt2),
                view(cell.corners[0]));
  }
  if (tint) return frame.fill(shading, *tint);
  frame.stroke(shading, {fine_line, context.inks().shade, {}, {}, false});
}

void draw_points(Frame& frame, const DrawingContext& context, const Board& board, const View& view,
                 std::string_view covered) {
  const Length pitch = view.pitch.least();
  const bool are_holes = board.surface() == Surface::holes;
  // A dot that is much wider than its lines would pass for a start mark.
  const Length dot = std::clamp(pitch * 0.075, 0.6_mm, line_width(pitch) + 0.5_mm);
  const Length radius = are_holes ? hole_radius(pitch) : dot_radius(dot, pitch);
  Path dots;
  for (Point point = 0; point < board.size(); ++point) {
    if (view.area.holds(board.place(point)) && (covered.empty() || covered[point] == no_piece)) {
      dots.add(Path::circle(view(board.place(point)), radius));
    }
  }
  if (are_holes) {
    frame.paint(dots, white, context.pen(line_width(pitch)));
  } else {
    frame.fill(dots, context.inks().line);
  }
}

/// A laser cannot hide a line under a station, so there the lines run from rim to rim.
std::vector<Segment> visible_strokes(const DrawingContext& context, const Board& board) {
  if (board.surface() != Surface::stations || context.design.board != BoardStyle::laser)
    return board.strokes();
  const auto rim = [&](Point point, Point other) {
    const Vec place = board.place(point);
    const Vec way = board.place(other) - place;
    const Cell* station =
        find_if(board.cells(), [&](const Cell& cell) { return cell.center().near(place); });
    return place + way * (station->rounding / way.length());
  };
  std::vector<Segment> strokes;
  for (const auto& [a, b] : board.links()) strokes.push_back({rim(a, b), rim(b, a)});
  return strokes;
}

}  // namespace

Length line_width(Length pitch) { return std::clamp(pitch * 0.026, fine_line, 1.2_mm); }

Length dot_radius(Length wanted, Length pitch) { return std::min(wanted, pitch * 0.25); }

Length hole_radius(Length pitch) { return std::min(pitch * 0.17, 5_mm); }

Length ring_radius(Length pitch) { return std::min(pitch * (pitch < 12_mm ? 0.43 : 0.33), 11_mm); }

Length heavy_line(Length pitch) { return line_width(pitch) * 2.2; }

Frame board_art(const DrawingContext& context, const Equipment& equipment, const View& view,
                std::string_view covered) {
  const Board& board = equipment.board();
  const Length pitch = view.pitch.least();
  Frame frame{view.size()};
  if (context.is_draft) return frame;
  shade_squares(frame, context, board, view);
  draw_shading(frame, context, equipment, view, !covered.empty());
  const Easel easel{frame, context, equipment, view};
  draw_banks(easel);
  painter_of(equipment).paint_ground(easel);
  frame.stroke(traced(visible_strokes(context, board), view), context.pen(line_width(pitch)));
  frame.stroke(traced(board.curves(), view), context.pen(line_width(pitch)));
  // Where there are walls, only they are heavy.
  frame.stroke(traced(board.rim(), view),
               context.pen(line_width(pitch) * (board.fittings().walls.empty() ? 1.6 : 1)));
  if (board.surface() == Surface::dots || board.surface() == Surface::holes) {
    draw_points(frame, context, board, view, covered);
  }
  if (board.surface() == Surface::crossings) {
    frame.stroke(Path::rectangle({view(board.bounds().low).x, view(board.bounds().high).y,
                                  view(board.bounds().high).x, view(board.bounds().low).y}),
                 context.pen(line_width(pitch) * 1.8));
  }
  draw_fittings(easel, !covered.empty() && context.design.board == BoardStyle::play);
  draw_marks(frame, context, equipment, view, covered);
  draw_square_signs(easel);

  return frame;
}

}  // namespace boardprint
