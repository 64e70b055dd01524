#include "figures/workshop/engraving.hpp"

#include <fmt/core.h>

#include <set>

#include "base/containers.hpp"
#include "figures/artwork.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "figures/board/play_board.hpp"
#include "figures/mat/border.hpp"
#include "frame/region.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

std::array<long, 8> in_microns(const std::array<Spot, 4>& curve) {
  std::array<long, 8> numbers{};
  for (std::size_t i = 0; i < curve.size(); ++i) {
    numbers[2 * i] = std::lround(curve[i].x.mm() * 1000);
    numbers[2 * i + 1] = std::lround(curve[i].y.mm() * 1000);
  }
  return numbers;
}

/// A laser burns twice wherever it goes twice, so lines that overlap are made one.
Path without_repeats(const Frame& art) {
  std::vector<Segment> straight;
  Path curved;
  std::set<std::array<long, 8>> curves;
  const auto as_vec = [](Spot spot) { return Vec{spot.x.mm(), spot.y.mm()}; };
  for (const Frame::Item& item : art.items) {
    Spot first;
    Spot pen;
    bool follows_curve = false;
    for (const auto& [verb, to, controls] : std::get<Shape>(item).path.commands()) {
      const Spot end = verb == Path::Verb::close ? first : to;
      if (verb == Path::Verb::move) first = to;
      const bool is_new_curve =
          verb == Path::Verb::curve &&
          curves.insert(in_microns({pen, controls[0], controls[1], to})).second;
      if (is_new_curve && !follows_curve) curved.move_to(pen);
      if (is_new_curve) curved.curve_to(controls[0], controls[1], to);
      const bool is_line = verb == Path::Verb::line || verb == Path::Verb::close;
      if (is_line && (end - pen).length() > 0.01_mm) straight.push_back({as_vec(pen), as_vec(end)});
      follows_curve = is_new_curve;
      pen = end;
    }
  }
  Path path;
  for (const auto& [from, to] : joined(straight)) {
    path.move_to({Length::from_mm(from.x), Length::from_mm(from.y)})
        .line_to({Length::from_mm(to.x), Length::from_mm(to.y)});
  }
  return path.add(curved);
}

/// A hairline cannot be heavy, so a heavy line is engraved as a second one just inside it.
void add_inner_borders(Frame& art, const Equipment& equipment, const View& view) {
  std::vector<Segment> walls = equipment.board().fittings().walls;
  for (Segment& wall : walls) {
    const Vec aside = (wall.to - wall.from).turned(90) * (0.05 / (wall.to - wall.from).length());
    wall = {wall.from + aside, wall.to + aside};
  }
  art.stroke(traced(walls, view), {});
  for (const BoardMark& mark : equipment.marks) {
    if (mark.marking != Marking::border) continue;
    const std::vector<Cell> cells = cells_of(equipment.board(), mark.points);
    std::vector<Segment> edges = outer_edges(cells);
    for (Segment& edge : edges) {
      const Vec along = (edge.to - edge.from) * (0.07 / (edge.to - edge.from).length());
      const Vec probe = edge.from + along + along.turned(90);
      const bool is_inside =
          any_of(cells, [&](const Cell& cell) { return (cell.center() - probe).length() < 0.65; });
      const Vec inward = along.turned(is_inside ? 90 : -90);
      edge = {edge.from + inward + along, edge.to + inward - along};
    }
    art.stroke(traced(edges, view), {});
  }
}

/// A mark in a hole would be cut away, so a ring goes round it, and for dark two.
Path rings_round_holes(const Workshop& shop, const Equipment& equipment, const View& view) {
  const Position start = equipment.rules->start();
  const Length room = view.pitch.least() * equipment.board().room() / 2 - shop.hole / 2;
  const Length step = std::min(0.8_mm, room / 2.5);
  Path rings;
  for (Point point = 0; point < equipment.board().size(); ++point) {
    if (start.is_empty(point)) continue;
    const Spot at = view(equipment.board().place(point));
    rings.add(Path::circle(at, shop.hole / 2 + step));
    if (equipment.rules->army().side_of(start.cells[point]) == dark)
      rings.add(Path::circle(at, shop.hole / 2 + step * 2));
  }
  return rings;
}

Path with_start_marks(const Path& lines, const DrawingContext& context, const Equipment& equipment,
                      const View& view) {
  if (has_holes(context.design, equipment.board()) &&
      painter_of(equipment).puts_a_piece_on_a_point()) {
    return Path(lines).add(rings_round_holes(context.design.workshop, equipment, view));
  }
  Frame marks;
  draw_start_marks(marks, context, equipment, view);
  const Region ink = Region::inked_in(marks);
  if (ink.contours().empty()) return lines;
  return ink.without_holes().grown(0.4_mm).uncovered(lines).add(ink.outline());
}

/// All that is lighter than the middle of the theme's range is left as bare wood.
Palette engraved_palette(const Theme& theme) {
  Palette palette = theme.plain;
  for (const Choice<Ink>& ink : palette_inks) {
    Color& color = palette.*ink.value;
    color = color.red + color.green + color.blue < 1.9 ? Color{} : white;
  }
  palette.band = white;
  return palette;
}

Path ornament(const DrawingContext& context, const Equipment& equipment, const View& view) {
  const Template& design = context.design;
  const Board& board = equipment.board();
  const Length for_pieces =
      std::max(ring_radius(view.pitch.least()),
               has_holes(design, board) ? design.workshop.hole / 2 : Length{});
  const Length clear = ornament_inset + 1.5_mm + (board.cells().empty() ? for_pieces : Length{});
  const Length thickness = std::min(design.regions.board_border, design.workshop.border - clear);
  if (thickness < 3_mm) {
    throw Error(
        "the blank's border has no room for the theme's",
        fmt::format("Give a --border of {:.0f}mm or more.", std::ceil((clear + 3_mm).mm())));
  }
  const Theme& theme = *equipment.theme;
  Frame frame;
  if (design.workshop.blank == BlankShape::following) {
    const Region middle =
        Region::inside(blank_outline(design, board, view, -ornament_inset - thickness / 2));
    for (const Region::Contour& way : middle.contours())
      draw_border_along(frame, theme, engraved_palette(theme), way, thickness);
  } else {
    const Size blank = blank_view(design, board, view.pitch).size();
    Border border{Rect::at(Rect::at({}, view.size()).centering(blank), blank)
                      .inset(ornament_inset + thickness),
                  thickness, thickness};
    if (design.workshop.blank == BlankShape::round) border.radii.fill(border.inner.width() / 2);
    draw_border(frame, theme, engraved_palette(theme), border);
  }
  return Region::inked_in(frame).outline();
}

}  // namespace

Path board_engraving(const DrawingContext& context, const Equipment& equipment, const View& view) {
  const Workshop& shop = context.design.workshop;
  const Piece on_each =
      has_holes(context.design, equipment.board()) ? side_letters[dark] : no_piece;
  Frame art = board_art(context, equipment, view, std::string(equipment.board().size(), on_each));
  painter_of(equipment).paint_signposts({art, context, equipment, view});
  add_inner_borders(art, equipment, view);
  const Path numbers = engraved_numbers({art, context, equipment, view});
  Path lines = without_repeats(art);
  // On paper a number has a patch of white, over whatever snake or ladder passes.
  if (any_of(equipment.marks, [](const BoardMark& mark) { return mark.crosses_squares(); })) {
    lines = Region::inside(numbers).grown(1.2_mm).without_holes().grown(-0.5_mm).uncovered(lines);
  }
  lines.add(numbers);
  if (shop.has_start_marks) lines = with_start_marks(lines, context, equipment, view);
  return shop.has_ornament ? lines.add(ornament(context, equipment, view)) : lines;
}

}  // namespace boardprint
