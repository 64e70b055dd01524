#include "figures/mat/fit.hpp"

#include "base/containers.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

/// A border that is any thinner on one axis is let be thicker on the other.
constexpr Length thinnest_even = 4_mm;

}  // namespace

Length growth_for(const DrawingContext& context, Length border, const Equipment& equipment,
                  const BoardSize& size) {
  if (border == Length{}) return {};
  const Board& board = equipment.board();
  return core_size(board, size.pitch).width +
         (border + clearance_of(context, equipment, size).least) * 2 -
         play_view(board, size).size().width;
}

BoardSize leaving_room_for(const DrawingContext& context, Length border, const Equipment& equipment,
                           BoardSize size, Size room) {
  const Board& board = equipment.board();
  const BoardSize whole = size;
  const Strings coins = things_that_fit(whole.piece);
  const Length floor = whole.pitch.along * 0.88;
  // Pieces smaller than any coin, and narrow pits, are hard enough to handle as it is.
  const bool has_seeds = is_played_with_seeds(equipment);
  if (whole.piece * (has_seeds ? 0.6 : 1) < smallest_coin) border = std::min(border, thinnest_even);
  const auto is_cramped = [&] {
    const Size bare = play_view(board, size).size();
    const Length growth = growth_for(context, border, equipment, size);
    return !room.holds({bare.width + growth, bare.height + growth});
  };
  for (const Length step : {0.5_mm, 0.1_mm}) {
    while (is_cramped()) {
      const Length along = size.pitch.along - step;
      const BoardSize smaller =
          size_by_pitch(board, {whole.pitch.across * (along / whole.pitch.along), along});
      if (along < floor || (!has_seeds && things_that_fit(smaller.piece) != coins)) break;
      size = smaller;
    }
  }
  return size;
}

Size whole_mat(const DrawingContext& context, Length border, const Equipment& equipment,
               const BoardSize& size) {
  const Length beyond = border + clearance_of(context, equipment, size).wanted + fine_line / 2;
  return Rect::at({}, core_size(equipment.board(), size.pitch)).inset(-beyond).size();
}

Border border_within(const DrawingContext& context, Size room, Length wanted,
                     const Equipment& equipment, const BoardSize& size) {
  const Size core = core_size(equipment.board(), size.pitch);
  const Clearance clear = clearance_of(context, equipment, size);
  const Size spare{(room.width - core.width) / 2, (room.height - core.height) / 2};
  Length sides = std::clamp(spare.width - clear.least, {}, wanted);
  Length ends = std::clamp(spare.height - clear.least, {}, wanted);
  if (std::min(sides, ends) > thinnest_even - fine_line) sides = ends = std::min(sides, ends);
  const Spot half{core.width / 2 + std::min(clear.wanted, spare.width - sides),
                  core.height / 2 + std::min(clear.wanted, spare.height - ends)};
  return {{-half.x, -half.y, half.x, half.y}, sides, ends};
}

Border with_panels(Border border, Size room) {
  constexpr Length narrowest = 14_mm;
  constexpr Length widest = 34_mm;
  const Length beside = (room.width - border.outer().width()) / 2;
  const Length beyond = (room.height - border.outer().height()) / 2;
  const Length panel = std::min(std::max(beside, beyond), widest);
  if (panel < narrowest) return border;
  border.inner = beside > beyond ? border.inner.inset(-panel, {}) : border.inner.inset({}, -panel);
  return border;
}

Border rounded_off(Border border, Size room, const PlayArea& play, Clearance clearance) {
  const Rect outer = border.outer();
  border.sides = border.ends = std::min(border.sides, border.ends);
  Length radius;
  for (const Spot spot : play.hull()) radius = std::max(radius, spot.length() + clearance.wanted);
  const Length across = std::min({room.width, room.height, (radius + border.ends) * 2});
  const bool is_a_circle =
      (radius - clearance.wanted + clearance.least + border.ends) * 2 < across + 0.5_mm;
  const Spot half =
      (is_a_circle ? Spot{across, across}
                   : Spot{std::max(across, outer.width()), std::max(across, outer.height())}) *
      0.5;
  border.inner = Rect{-half.x, -half.y, half.x, half.y}.inset(border.ends);
  const auto is_clear = [&](Spot spot) {
    return border.distance_from(spot) > clearance.least - 0.01_mm;
  };
  for (Length& corner : border.radii) {
    corner = std::min(border.inner.width(), border.inner.height()) / 2;
    while (!is_a_circle && corner > 1_mm && !all_of(play.hull(), is_clear)) corner -= 0.5_mm;
  }
  return border;
}

}  // namespace boardprint
