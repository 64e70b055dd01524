#include "figures/workshop/blank.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/board/fittings.hpp"
#include "figures/position/painter.hpp"
#include "frame/region.hpp"
#include "geometry/outline.hpp"

namespace boardprint {
namespace {

/// Strokes through all that is drawn or played on.
std::vector<Segment> skeleton_of(const Board& board) {
  const Fittings& fittings = board.fittings();
  std::vector<Segment> all = lines_and_outlines(board);
  append(all, fittings.walls);
  // An edge that went round each arrow or dot by itself would be scalloped.
  std::vector<Vec> scattered = fittings.dots;
  for (const Segment& arrow : fittings.arrows) append(scattered, std::array{arrow.from, arrow.to});
  for (const NamedPlace& letter : fittings.letters) scattered.push_back(letter.place);
  if (!scattered.empty()) append(all, Cell{hull_of(std::move(scattered))}.sides());
  for (const auto& [a, b] : board.links()) all.push_back({board.place(a), board.place(b)});
  for (const Vec place : board.standing_places()) all.push_back({place, place});
  return all;
}

struct Disc {
  Vec center;
  double radius = 0;

  bool holds(Vec place) const { return (place - center).length() <= radius + 1e-6; }
};

Disc disc_through(Vec a, Vec b, Vec c) {
  const Vec u = b - a;
  const Vec v = c - a;
  const Vec center = (v * u.dot(u) - u * v.dot(v)).turned(-90) * (0.5 / (u.x * v.y - u.y * v.x));
  return {a + center, center.length()};
}

/// Whatever lies outside the least disc round the places before it is on the rim of the next.
Disc least_disc(const std::vector<Vec>& hull) {
  Disc disc{hull.front()};
  for (int i = 1; i < count_of(hull); ++i) {
    if (disc.holds(hull[i])) continue;
    disc = {hull[i]};
    for (int j = 0; j < i; ++j) {
      if (disc.holds(hull[j])) continue;
      disc = {(hull[i] + hull[j]) * 0.5, (hull[i] - hull[j]).length() / 2};
      for (int k = 0; k < j; ++k) {
        if (!disc.holds(hull[k])) disc = disc_through(hull[i], hull[j], hull[k]);
      }
    }
  }
  return disc;
}

/// In one piece, with no bay so narrow that the wood beside it would look gnawed.
Region following_shape(const Board& board, const View& view, Length border) {
  const Region wood = Region::along(traced(skeleton_of(board), view), std::max(border, 0.01_mm) * 2)
                          .without_holes();
  for (Length reach = view.pitch.least() * 0.6;; reach = reach * 2) {
    Region smooth = wood.grown(reach).without_holes().grown(-reach);
    if (smooth.contours().size() == 1) return smooth;
    if (reach > view.size().width + view.size().height) break;
  }
  throw Error("no blank can follow this board in one piece",
              "Use --blank square, or a wider --border.");
}

}  // namespace

View grown(View view, Length by) {
  const Vec margin{by / view.pitch.across, by / view.pitch.along};
  view.area = {view.area.low - margin, view.area.high + margin};
  return view;
}

View blank_view(const Template& design, const Board& board, Pitch pitch) {
  const Workshop& shop = design.workshop;
  if (shop.blank == BlankShape::square) return grown({board.bounds(), pitch}, shop.border);
  // Cells may be oblong, so the disc is found with both axes in the same unit.
  const double stretch = pitch.along / pitch.across;
  Bounds area;
  std::vector<Vec> places;
  for (const Segment& stroke : skeleton_of(board)) {
    for (const Vec end : {stroke.from, stroke.to}) {
      area.take_in(end);
      places.push_back({end.x, end.y * stretch});
    }
  }
  if (shop.blank == BlankShape::round) {
    const auto [center, radius] = least_disc(hull_of(std::move(places)));
    area = {{center.x - radius, (center.y - radius) / stretch},
            {center.x + radius, (center.y + radius) / stretch}};
  }
  return grown({area, pitch}, shop.border);
}

Path blank_outline(const Template& design, const Board& board, const View& view, Length outward) {
  const Bounds area = blank_view(design, board, view.pitch).area;
  const Rect box =
      Rect{view(area.low).x, view(area.high).y, view(area.high).x, view(area.low).y}.inset(
          -outward);
  switch (design.workshop.blank) {
    case BlankShape::round: return Path::circle(box.center(), box.width() / 2);
    case BlankShape::following:
      return following_shape(board, view, design.workshop.border).grown(outward).outline();
    case BlankShape::square: break;
  }
  return Path::rectangle(box);
}

bool has_holes(const Template& design, const Board& board) {
  return design.board == BoardStyle::drill || design.workshop.holes_everywhere ||
         board.surface() == Surface::holes;
}

std::vector<Vec> places_of_holes(const Equipment& equipment) {
  std::vector<Vec> places = equipment.board().standing_places();
  append(places, painter_of(equipment).waiting_places());
  return places;
}

Length wood_between_holes(const Template& design, const Equipment& equipment, Pitch pitch) {
  const View view{equipment.board().bounds(), pitch};
  const std::vector<Vec> places = places_of_holes(equipment);
  Length least = 100000_mm;
  for (int a = 0; a < count_of(places); ++a) {
    for (int b = 0; b < a; ++b)
      least = std::min(least, (view(places[a]) - view(places[b])).length());
  }
  return least - design.workshop.hole;
}

void require_room_for_holes(const Template& design, const Board& board, Pitch pitch) {
  const Workshop& shop = design.workshop;
  if (shop.hole >= pitch.least() * board.room()) {
    throw Error(fmt::format("holes of {} would run together at a pitch of {}", in_mm(shop.hole),
                            in_mm(pitch.least())),
                "Give a smaller --hole or a larger --pitch.");
  }
  if (board.cells().empty() && shop.border <= shop.hole / 2) {
    throw Error(
        fmt::format("holes of {} would break through a border of {}", in_mm(shop.hole),
                    in_mm(shop.border)),
        "The border is measured from the centers of the outermost holes; give a wider --border.");
  }
}

}  // namespace boardprint
