#include "figures/workshop/laser.hpp"

#include "figures/making/counters.hpp"
#include "figures/position/piece_art.hpp"
#include "figures/workshop/engraving.hpp"
#include "frame/region.hpp"

namespace boardprint {
namespace {

/// About the origin.
Path face_engraving(const DrawingContext& context, PieceLook look, Side side, Length radius) {
  if (look.kind == Look::seed) return {};
  if (look.kind == Look::peg) look.kind = Look::disc;
  const bool is_a_disc = side != no_side && (look.kind == Look::disc || look.kind == Look::emblem);
  const Length drawn = radius * (is_a_disc ? 0.86 : (look.is_a_chessman() ? 0.56 : 0.52));
  Region ink = Region::inked_in(piece_art(context, look, side == dark ? light : side, drawn));
  // The cut is its rim.
  if (is_a_disc)
    ink =
        ink & Region::inside(Path::circle({}, drawn - std::max(fine_line, drawn * 0.06) - 0.1_mm));
  Path lines = ink.outline();
  if (side != dark) return lines;
  const std::vector<Spot> rim = regular_corners(64, radius * 0.88);
  return lines.add(Path::polygon(rim))
      .add(ink.grown(radius * 0.16)
               .without_holes()
               .grown(-radius * 0.08)
               .uncovered(hatching(rim, 45, std::max(0.7_mm, radius * 0.07))));
}

}  // namespace

LaserPart laser_board(const DrawingContext& context, const Equipment& equipment, Pitch pitch) {
  const Board& board = equipment.board();
  const Template& design = context.design;
  const Workshop& shop = design.workshop;
  if (has_holes(design, board)) require_room_for_holes(design, board, pitch);
  const View view = grown(blank_view(design, board, pitch), shop.kerf / 2 + spare_stock);
  LaserPart part{view.size(),
                 board_engraving(context, equipment, view),
                 {},
                 blank_outline(design, board, view, shop.kerf / 2)};
  for (const Vec place :
       has_holes(design, board) ? places_of_holes(equipment) : std::vector<Vec>{}) {
    part.holes.push_back(Path::circle(view(place), (shop.hole - shop.kerf) / 2));
  }
  return part;
}

std::vector<LaserPart> laser_pieces(const DrawingContext& context, const Equipment& equipment,
                                    Length width) {
  const Length cut = (width + context.design.workshop.kerf) / 2;
  const Spot middle{cut + spare_stock, cut + spare_stock};
  const Path outline = context.design.counters == CounterShape::square
                           ? Path::rectangle(Rect::at(middle, {}).inset(-cut))
                           : Path::circle(middle, cut);
  std::vector<LaserPart> parts;
  for (const auto& [piece, look, side, needed, spare] : stacks_of(equipment)) {
    parts.insert(parts.end(), needed + spare,
                 {{middle.x * 2, middle.y * 2},
                  Path().add(face_engraving(context, look, side, width / 2), middle),
                  {},
                  outline});
  }
  return parts;
}

}  // namespace boardprint
