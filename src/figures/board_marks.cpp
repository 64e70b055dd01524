#include "figures/board_marks.hpp"

#include "base/containers.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

std::vector<Vec> places_of(const Board& board, const Points& points) {
  std::vector<Vec> places;
  for (const Point point : points) places.push_back(board.place(point));
  return places;
}

std::vector<Cell> cells_of(const Board& board, const Points& points) {
  std::vector<Cell> cells = board.cells();
  std::erase_if(cells, [&](const Cell& cell) {
    return !contains(points, board.find(cell.center()).value_or(no_point));
  });
  return cells;
}

std::vector<Spot> area_of(const Board& board, const Points& points, const View& view) {
  std::vector<Vec> places = places_of(board, points);
  for (const Cell& cell : cells_of(board, points)) append(places, cell.corners);
  std::vector<Spot> corners;
  for (const Vec corner : hull_of(places)) corners.push_back(view(corner));
  return corners;
}

/// Six patterns that stay distinct in black and white, the plainest first.
void fill_with_pattern(Frame& frame, const std::vector<Spot>& area, int pattern, Length spacing,
                       Color ink) {
  const Stroke line{fine_line, ink, {}, {}, false};
  const Stroke dots{std::max(0.45_mm, spacing * 0.3), ink, hair, spacing * 1.2};
  const Stroke dashes{fine_line, ink, spacing * 1.1, spacing * 0.9, false};
  switch (pattern % 6) {
    case 0: return frame.stroke(hatching(area, 90, spacing * 0.7), line);
    case 1: return frame.stroke(hatching(area, 0, spacing * 1.2), dots);
    case 2: return frame.stroke(hatching(area, 0, spacing), line);
    case 3: return frame.stroke(hatching(area, 90, spacing * 1.2), dashes);
    case 4:
      return frame.stroke(hatching(area, 45, spacing * 1.3).add(hatching(area, -45, spacing * 1.3)),
                          line);
    default:
      return frame.stroke(hatching(area, 30, spacing * 1.5), {spacing * 0.5, ink, {}, {}, false});
  }
}

Path border_of(const Board& board, const Points& points, const View& view) {
  if (board.cells().empty()) return Path::polygon(area_of(board, points, view));
  return traced(outer_edges(cells_of(board, points)), view);
}

}  // namespace

Path traced(const std::vector<Segment>& segments, const View& view) {
  Path path;
  for (const Segment& segment : segments)
    path.move_to(view(segment.from)).line_to(view(segment.to));
  return path;
}

void draw_shading(Frame& frame, const Kit& kit, const Equipment& equipment, const View& view) {
  const Length spacing = std::clamp(view.pitch.least() * 0.12, 1_mm, 3_mm);
  int pattern = 0;
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking != Marking::shade) continue;
    const std::vector<Spot> area = area_of(equipment.board(), mark.points, view);
    if (area.size() >= 3) fill_with_pattern(frame, area, pattern++, spacing, kit.inks().shade);
  }
}

void draw_marks(Frame& frame, const Kit& kit, const Equipment& equipment, const View& view,
                Length line, Length heavy) {
  const Board& board = equipment.board();
  const Length pitch = view.pitch.least();
  const Length arm = pitch * (board.cells().empty() ? 0.2 : 0.5);
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking == Marking::border && !mark.points.empty()) {
      frame.stroke(border_of(board, mark.points, view), kit.pen(heavy));
    }
    for (const Vec place : places_of(board, mark.points)) {
      const Spot at = view(place);
      if (mark.marking == Marking::cross) {
        frame.stroke(Path::line(at - Spot{arm, arm}, at + Spot{arm, arm})
                         .add(Path::line(at - Spot{arm, -arm}, at + Spot{arm, -arm})),
                     kit.pen(line));
      } else if (mark.marking == Marking::ring) {
        frame.stroke(Path::circle(at, std::min(pitch * 0.29, 8_mm)), kit.pen(line));
      } else if (mark.marking == Marking::dot) {
        frame.fill(Path::circle(at, std::clamp(pitch * 0.09, 0.65_mm, 2.5_mm)), kit.inks().line);
      }
    }
  }
}

}  // namespace boardprint
