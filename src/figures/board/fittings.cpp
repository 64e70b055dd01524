#include "figures/board/fittings.hpp"

#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/lettering.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

std::vector<Spot> spots_of(const std::vector<Vec>& places, const View& view) {
  std::vector<Spot> spots;
  spots.reserve(places.size());
  for (const Vec place : places) spots.push_back(view(place));
  return spots;
}

void draw_round_cells(const Easel& easel, bool has_pieces) {
  const auto& [frame, context, equipment, view] = easel;
  const Length pitch = view.pitch.least();
  for (const Cell& cell : easel.board().cells()) {
    if (cell.rounding == 0) continue;
    if (cell.dark) {
      frame.paint(outline_of(cell, view), context.inks().squares, context.pen(line_width(pitch)));
      continue;
    }
    if (has_pieces && any_of(easel.board().cells(), [&](const Cell& band) {
          return band.dark && band.holds(cell.center());
        })) {
      // Among pieces, an empty ring would pass for a light one.
      frame.fill(Path::circle(view(cell.center()), pitch * 0.07), context.inks().line);
      continue;
    }
    const bool is_hollowed =
        easel.board().surface() == Surface::pits && context.inks().squares && pitch > 12_mm;
    frame.paint(outline_of(cell, view), is_hollowed ? *context.inks().squares : white,
                context.pen(line_width(pitch) * 1.2));
    if (!is_hollowed) continue;
    // Its floor, seen past the shadow under its far rim.
    const Vec size = cell.corners[2] - cell.corners[0];
    const Cell floor = Cell::oblong(cell.center() + Vec{0.015, -0.025}, size - Vec{0.13, 0.15},
                                    cell.rounding - 0.065);
    frame.fill(outline_of(floor, view), context.inks().ground.toward(white, 0.6));
  }
}

struct Number {
  std::string text;
  Spot at;
};

Length number_size(const Easel& easel) {
  return std::max(easel.context.type().figure.size,
                  std::min(easel.view.pitch.least() * 0.21, 7_mm));
}

/// In the top left corner of a square, or in the middle of anything else.
std::vector<Number> numbers_on(const Easel& easel, std::string_view covered = {}) {
  const Board& board = easel.board();
  const Length size = number_size(easel);
  const Length pitch = easel.view.pitch.least();
  std::vector<Number> all;
  if (board.naming() != Naming::given_numbers || pitch < size * 2.75) return all;
  for (Point point = 0; point < board.size(); ++point) {
    if (!easel.view.area.grown(-0.3).holds(board.place(point))) continue;
    if (board.surface() != Surface::squares && !covered.empty() && covered[point] != no_piece)
      continue;
    const std::string& name = board.name(point);
    const Spot corner =
        Spot{size * (0.28 + 0.3 * count_of(name)), size * 0.68} - Spot{pitch, pitch} * 0.5;
    all.push_back(
        {name, easel.at(point) + (board.surface() == Surface::squares ? corner : Spot{})});
  }
  return all;
}

}  // namespace

Path outline_of(const Cell& cell, const View& view) {
  if (cell.rounding == 0) return Path::polygon(spots_of(cell.corners, view));
  const Spot a = view(cell.corners[0]);
  const Spot b = view(cell.corners[2]);
  const Rect box{std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  return Path::rounded(
      box, std::min({view.pitch.across * cell.rounding, box.width() / 2, box.height() / 2}));
}

Path pointer(Spot from, Spot to) {
  const Spot wing = (to - from).across() * 0.48;
  return Path::polygon({to, from + wing, between(from, to, 0.28), from - wing});
}

std::vector<Segment> lines_and_outlines(const Board& board) {
  const Fittings& fittings = board.fittings();
  std::vector<Segment> all = board.strokes();
  append(all, fittings.guides);
  for (const Arc& curve : board.curves()) append(all, curve.chords());
  for (const Cell& cell : board.cells()) {
    if (cell.rounding > 0) append(all, cell.sides());
  }
  for (const Cell& yard : fittings.yards) append(all, yard.sides());
  for (const auto& banks : fittings.banks) {
    for (const std::vector<Vec>& bank : banks) append(all, Cell{hull_of(bank)}.sides());
  }
  return all;
}

void draw_banks(const Easel& easel) {
  const auto& [frame, context, equipment, view] = easel;
  for (const Side side : {dark, light}) {
    for (const std::vector<Vec>& bank : easel.board().fittings().banks[side]) {
      const std::vector<Spot> corners = spots_of(bank, view);
      frame.paint(Path::polygon(corners), context.inks().sides[side],
                  context.pen(line_width(view.pitch.least())));
      // A laser cannot fill, so dark's have a second line.
      if (side != dark || context.design.board != BoardStyle::laser) continue;
      frame.stroke(Path::line(between(corners.back(), corners.front(), 0.15),
                              between(corners.rbegin()[1], corners.rbegin()[2], 0.15)),
                   context.pen());
    }
  }
}

void draw_fittings(const Easel& easel, bool has_pieces) {
  const auto& [frame, context, equipment, view] = easel;
  const Fittings& fittings = easel.board().fittings();
  const Length pitch = view.pitch.least();
  draw_round_cells(easel, has_pieces);
  frame.stroke(traced(fittings.guides, view), {fine_line, context.inks().line, fine_line,
                                               std::clamp(pitch * 0.1, 0.8_mm, 1.6_mm), false});
  frame.stroke(traced(fittings.walls, view),
               context.pen(std::min(heavy_line(pitch) * 1.25, std::max(0.65_mm, pitch * 0.2))));
  if (fittings.has_a_floor && context.design.board != BoardStyle::laser) {
    // It thickens upward, where there is room, as far as the pieces that rest on it.
    const auto [left, right] = fittings.walls.front();
    const Vec up = (right - left).turned(90) * (0.07 / (right - left).length());
    frame.fill(Path::polygon(spots_of({left, right, right + up, left + up}, view)),
               context.inks().line);
  }
  Path arrows;
  for (const Segment& arrow : fittings.arrows)
    arrows.add(pointer(view(arrow.from), view(arrow.to)));
  frame.fill(arrows, context.inks().highlight);
  draw_dots(easel);
}

void draw_dots(const Easel& easel) {
  const Length pitch = easel.view.pitch.least();
  Path dots;
  for (const Vec dot : easel.board().fittings().dots) {
    dots.add(
        Path::circle(easel.view(dot), dot_radius(std::clamp(pitch * 0.065, 0.7_mm, 3_mm), pitch)));
  }
  easel.frame.fill(dots, easel.context.inks().line);
}

void draw_letters(const Easel& easel) {
  TextStyle style = easel.context.type().figure;
  style.size = std::clamp(easel.view.pitch.least() * 0.13, style.size, style.size * 2);
  for (const auto& [letter, place] : easel.board().fittings().letters) {
    // In a small picture it steps back from its dot.
    const Spot outward = easel.view(place) - easel.view(easel.board().bounds().center());
    const Length step = std::max(Length{}, style.size * 0.9 - easel.view.pitch.least() * 0.28);
    easel.context.setter.label(easel.frame, letter, style,
                               easel.view(place) + outward.resized(step));
  }
}

void draw_numbers(const Easel& easel, std::string_view covered, bool has_long_arrow) {
  TextStyle style = easel.context.type().figure;
  style.size = number_size(easel);
  // An arrow, a snake, a ladder or a line through the stations must not hide a number.
  Path patches;
  const bool is_crossed =
      has_long_arrow || (!covered.empty() && easel.board().surface() == Surface::stations) ||
      any_of(easel.equipment.marks, [](const BoardMark& mark) { return mark.crosses_squares(); });
  const std::vector<Number> numbers = numbers_on(easel, covered);
  for (const auto& [text, at] : is_crossed ? numbers : std::vector<Number>{}) {
    patches.add(Path::rounded(
        Rect::at(at, {}).inset(-style.size * (0.06 + 0.3 * count_of(text)), -style.size * 0.46),
        style.size * 0.3));
  }
  easel.frame.fill(patches, white);
  for (const auto& [text, at] : numbers) easel.context.setter.label(easel.frame, text, style, at);
}

Path engraved_numbers(const Easel& easel) {
  Path path;
  for (const auto& [text, at] : numbers_on(easel))
    path.add(lettering(easel.context, text, number_size(easel)), at);
  return path;
}

}  // namespace boardprint
