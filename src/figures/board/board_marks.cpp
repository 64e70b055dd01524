#include "figures/board/board_marks.hpp"

#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/position/piece_art.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

std::vector<Vec> places_of(const Board& board, const Points& points) {
  std::vector<Vec> places;
  for (const Point point : points) places.push_back(board.place(point));
  return places;
}

std::vector<Spot> area_of(const Board& board, const Points& points, const View& view) {
  std::vector<Vec> places = places_of(board, points);
  for (const Cell& cell : cells_of(board, points)) append(places, cell.corners);
  std::vector<Spot> corners;
  for (const Vec corner : hull_of(places)) corners.push_back(view(corner));
  return corners;
}

/// Each cell, or else the area between the points. Points that enclose none get a disc each.
std::vector<std::vector<Spot>> patches_of(const Board& board, const Points& points,
                                          const View& view) {
  const bool are_apart = !board.cells().empty() || area_of(board, points, view).size() < 3;
  if (!are_apart) return {area_of(board, points, view)};
  std::vector<std::vector<Spot>> patches;
  for (const Point point : points) {
    const std::vector<Spot> cell = area_of(board, {point}, view);
    patches.push_back(cell.size() >= 3 ? cell
                                       : regular_corners(32, ring_radius(view.pitch.least()),
                                                         view(board.place(point))));
  }
  return patches;
}

void shade_all(Frame& frame, const DrawingContext& context,
               const std::vector<std::vector<Spot>>& patches, double degrees, Length spacing) {
  const auto& tint = context.inks().squares;
  Path path;
  for (const auto& corners : patches)
    path.add(tint ? Path::polygon(corners) : hatching(corners, degrees, spacing));
  if (tint) return frame.fill(path, *tint);
  frame.stroke(path, {fine_line, context.inks().shade, {}, {}, false});
}

/// The middle of each small triangle that three of the points make.
std::vector<Vec> triangle_centers(const std::vector<Vec>& places) {
  const auto touch = [](Vec a, Vec b) { return std::abs((a - b).length() - 1) < tolerance; };
  std::vector<Vec> centers;
  for (auto a = places.begin(); a != places.end(); ++a) {
    for (auto b = a + 1; b != places.end(); ++b) {
      for (auto c = b + 1; touch(*a, *b) && c != places.end(); ++c) {
        if (touch(*a, *c) && touch(*b, *c)) centers.push_back((*a + *b + *c) * (1.0 / 3));
      }
    }
  }
  return centers;
}

/// For each shaded area, the side that starts in it, or else one that starts in none.
std::vector<Side> seats_of(const Equipment& equipment) {
  const Position start = equipment.rules->start();
  std::vector<Side> seats;
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking != Marking::shade) continue;
    const Piece piece = mark.points.empty() ? no_piece : start.cells[mark.points.front()];
    const Side side = equipment.rules->army().side_of(piece);
    seats.push_back(side == no_side ? most_sides : side);
  }
  Side unused = 0;
  for (Side& seat : seats) {
    while (contains(seats, unused) && unused < most_sides) ++unused;
    if (seat == most_sides) seat = unused++ % most_sides;
  }
  return seats;
}

/// Two long loops, each passing over and under the other.
void draw_knot(Frame& frame, const DrawingContext& context, Spot at, Length pitch) {
  const Length radius = pitch * 0.115;
  const Spot arm{pitch * 0.235, {}};
  const Length width = pitch * 0.11;
  const Length edge = std::max(fine_line, pitch * 0.016);
  const Theme* theme = context.theme();
  const Color strand = theme != nullptr && context.design.in_color ? theme->color.bright : white;
  const bool is_bare = pitch < 12_mm || context.design.board == BoardStyle::laser;
  const auto draw = [&](const Path& path, bool is_whole) {
    if (is_bare) return frame.stroke(is_whole ? path : Path(), context.pen());
    frame.stroke(path, {width + edge * 2, context.inks().line, {}, {}, is_whole});
    frame.stroke(path, {width, strand, {}, {}, true});
  };
  draw(Path::capsule(at - arm, at + arm, radius), true);
  draw(Path::capsule(at - arm.across(), at + arm.across(), radius), true);
  for (const double side : {-1, 1}) {
    const Spot crossing = at + Spot{radius, radius} * side;
    draw(Path::line(crossing - arm * 0.42, crossing + arm * 0.42), false);
  }
}

/// An upright cross in outline, which no one will take for the slanted cross of a capture.
Path outlined_cross(Spot at, Length arm) {
  std::vector<Spot> corners;
  Spot out{arm, {}};
  for (int quarter = 0; quarter < 4; ++quarter, out = out.across()) {
    append(corners, std::array{at + out - out.across() * 0.42, at + out + out.across() * 0.42,
                               at + (out + out.across()) * 0.2});
  }
  return Path::polygon(corners);
}

Path border_of(const Board& board, const Points& points, const View& view) {
  if (board.cells().empty()) return Path::polygon(area_of(board, points, view));
  return traced(outer_edges(cells_of(board, points)), view);
}

}  // namespace

std::vector<Cell> cells_of(const Board& board, const Points& points) {
  const std::vector<Vec> places = places_of(board, points);
  std::vector<Cell> cells = board.cells();
  std::erase_if(cells, [&](const Cell& cell) {
    return !any_of(places, [&](Vec place) { return place.near(cell.center()); });
  });
  return cells;
}

Path traced(const std::vector<Segment>& segments, const View& view) {
  Path path;
  for (const Segment& segment : segments) {
    path.move_to(view(segment.from)).line_to(view(segment.to));
  }
  return path;
}

Path traced(const std::vector<Arc>& arcs, const View& view) {
  Path path;
  for (const Arc& arc : arcs) {
    const int pieces =
        std::max(1, static_cast<int>(std::ceil(std::abs(arc.to - arc.from) / 90 - tolerance)));
    // With handles of this length, a cubic curve keeps to its circle.
    const double reach = 4.0 / 3 * std::tan((arc.to - arc.from) / pieces * std::numbers::pi / 720);
    const auto handle = [&](Vec end) { return (end - arc.center).turned(90) * reach; };
    path.move_to(view(arc.at(0)));
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec from = arc.at(1.0 * piece / pieces);
      const Vec to = arc.at((piece + 1.0) / pieces);
      path.curve_to(view(from + handle(from)), view(to - handle(to)), view(to));
    }
  }
  return path;
}

void shade(Frame& frame, const DrawingContext& context, const std::vector<Spot>& corners,
           double degrees, Length spacing) {
  shade_all(frame, context, {corners}, degrees, spacing);
}

void draw_shading(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                  const View& view, bool is_under_pieces) {
  const Length pitch = view.pitch.least();
  const Board& board = equipment.board();
  const Inks& inks = context.inks();
  const std::vector<Side> seats = seats_of(equipment);
  int index = 0;
  for (const BoardMark& mark : equipment.marks) {
    for (const Point point : mark.marking == Marking::knot ? mark.points : Points{}) {
      if (inks.squares) frame.fill(Path::polygon(area_of(board, {point}, view)), *inks.squares);
    }
    if (mark.marking != Marking::shade) continue;
    const Side seat = seats[index++];
    const std::vector<Spot> area = area_of(board, mark.points, view);
    const std::vector<Vec> centers = triangle_centers(places_of(board, mark.points));
    if (centers.empty()) {
      shade_all(frame, context, patches_of(board, mark.points, view), 75 * index - 30,
                std::clamp(pitch * 0.12, 1.1_mm, 3_mm));
      continue;
    }
    if (inks.squares) {
      const Color hue = inks.ground.toward(inks.sides[seat], seat == light ? 0.75 : 0.42);
      frame.fill(Path::polygon(area), context.design.in_color ? hue : *inks.squares);
    }
    // Among pieces and arrows, small signs would only be clutter.
    if (is_under_pieces && inks.squares) continue;
    std::vector<Spot> spots;
    spots.reserve(centers.size());
    for (const Vec center : centers) spots.push_back(view(center));
    put_at_each(frame, seat_symbol(context, seat, pitch * 0.145), spots);
  }
}

void draw_marks(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                const View& view, std::string_view covered) {
  const Board& board = equipment.board();
  const Length pitch = view.pitch.least();

  const Length line = line_width(pitch);
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking == Marking::border && !mark.points.empty()) {
      frame.stroke(border_of(board, mark.points, view), context.pen(heavy_line(pitch)));
    }
    for (const Point point : mark.points) {
      const Vec place = board.place(point);
      if (!view.area.holds(place)) continue;
      const Spot at = view(place);
      if (mark.marking == Marking::cross) {
        frame.paint(outlined_cross(at, pitch * 0.31), white, context.pen(line));
      } else if (mark.marking == Marking::saltire) {
        for (const double turn : {0, 90}) {
          const Vec half = Vec{0.5, 0.5}.turned(turn + board.turned_by());
          frame.stroke(Path::line(view(place - half), view(place + half)), context.pen(line));
        }
      } else if (mark.marking == Marking::knot) {
        // It would poke out round a piece.
        if (covered.empty() || covered[point] == no_piece ||
            context.design.board != BoardStyle::play)
          draw_knot(frame, context, at, pitch);
      } else if (mark.marking == Marking::ring) {
        frame.stroke(Path::circle(at, ring_radius(pitch)), {line, context.inks().highlight});
      } else if (mark.marking == Marking::dot) {
        frame.fill(Path::circle(at, std::clamp(pitch * 0.09, 0.65_mm, 2.5_mm)),
                   context.inks().line);
      }
    }
  }
}

}  // namespace boardprint
