#include "figures/book/halo.hpp"

#include "base/containers.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "geometry/shapes.hpp"

namespace boardprint {
namespace {

constexpr int rim_places = 12;
constexpr int rim_boards = 9;  // the lowest places are hidden
constexpr double rim_starts = 0.68;

void draw_glow(Frame& frame, const Palette& palette, Length radius) {
  const std::array<std::pair<double, Color>, 6> rings{{
      {1, palette.band},
      {rim_starts, palette.band.toward(palette.main, 0.45)},
      {0.58, palette.main.toward(palette.bright, 0.15)},
      {0.48, palette.main.toward(palette.bright, 0.6)},
      {0.38, palette.bright},
      {0.27, palette.bright.toward(white, 0.65)},
  }};
  for (const auto& [share, color] : rings) frame.fill(Path::circle({}, radius * share), color);
}

/// Each set of rays starts further out, between those before it, and so the dark deepens.
void draw_rays(Frame& frame, const Palette& palette, Length radius) {
  const int count = 8 * std::max(8, static_cast<int>(radius / 1.45_mm));
  const std::vector<Spot> ends = regular_corners(count, radius);
  Path rays;
  for (int ray = 0; ray < count; ++ray) {
    const double start =
        ray % 8 == 0 ? 0.27 : (ray % 4 == 0 ? 0.38 : (ray % 2 == 0 ? 0.5 : rim_starts));
    rays.move_to(ends[ray] * start).line_to(ends[ray]);
  }
  frame.fill(Path::circle({}, radius), white);
  frame.stroke(rays, {fine_line, palette.dark});
}

/// A star of chords with a point at each tip, like a puzzle's board.
void draw_web(Frame& frame, Length radius, Color line, Color point) {
  constexpr int tips = 16;
  const std::vector<Spot> corners = regular_corners(tips, radius * rim_starts);
  Path lines = Path::circle({}, radius * rim_starts).add(Path::circle({}, radius * 0.975));
  Path points;
  for (int tip = 0; tip < tips; ++tip) {
    lines.add(Path::line(corners[tip], corners[(tip + 5) % tips]));
    points.add(Path::circle(corners[tip], radius * 0.017));
  }
  frame.stroke(lines, {std::max(fine_line, radius * 0.007), line});
  frame.paint(points, point, Stroke{fine_line, line});
}

void draw_rim_board(Frame& frame, const Board& board, Spot at, Length radius, Color ink) {
  const Bounds& bounds = board.bounds();
  double reach = tolerance;
  for (const Segment& line : board.strokes()) {
    reach = std::max(
        {reach, (line.from - bounds.center()).length(), (line.to - bounds.center()).length()});
  }
  for (Point point = 0; point < board.size(); ++point) {
    reach = std::max(reach, (board.place(point) - bounds.center()).length());
  }
  for (const Arc& curve : board.curves())
    reach = std::max(reach, (curve.center - bounds.center()).length() + curve.radius);
  // Such a board is only its pits.
  const std::vector<Cell> pits =
      board.surface() == Surface::pits ? board.cells() : std::vector<Cell>{};
  if (!pits.empty()) reach = (bounds.high - bounds.center()).length();
  const View view{bounds, Pitch::square(radius / reach)};
  Path lines = traced(board.strokes(), view).add(traced(board.curves(), view));
  for (const Cell& pit : pits) lines.add(outline_of(pit, view));
  for (Point point = 0; board.surface() == Surface::long_points && point < board.size(); ++point) {
    const auto [left, tip, right] = long_point(board, point);
    lines.add(Path::polygon({view(left), view(tip), view(right)}));
  }
  Path dots;
  for (Point point = 0; board.cells().empty() && board.size() < 40 && point < board.size();
       ++point) {
    dots.add(Path::circle(view(board.place(point)), radius * 0.06));
  }
  const Transform placing = Transform::moved(Rect::at(at, {}).centering(view.size()));
  frame.stroke(lines.transformed(placing), {fine_line, ink});
  frame.fill(dots.transformed(placing), ink);
}

}  // namespace

Frame halo_picture(const DrawingContext& context, const Palette& palette, Length radius,
                   const std::vector<const Board*>& boards) {
  const bool in_color = context.design.in_color;
  const Color line = in_color ? palette.bright.toward(white, 0.45) : palette.dark;
  Frame frame;
  (in_color ? draw_glow : draw_rays)(frame, palette, radius);
  if (!in_color) frame.stroke(Path::circle({}, radius), {0.8_mm, line});
  draw_web(frame, radius, line, white);
  const std::vector<Spot> places = regular_corners(rim_places, radius * 0.83);
  for (int index = 0; index < rim_boards; ++index) {
    // From the top, to the right and left by turns.
    const Spot at = places[index % 2 == 0 ? (rim_places - index / 2) % rim_places : index / 2 + 1];
    if (!in_color) frame.paint(Path::circle(at, radius * 0.135), white, Stroke{0.4_mm, line});
    draw_rim_board(frame, *boards[index % count_of(boards)], at,
                   radius * (in_color ? 0.125 : 0.113), line);
  }
  return frame;
}

}  // namespace boardprint
