// How much of the track a picture shows, and the throws under it.
#include <utility>

#include "families/race/painter.hpp"
#include "families/race/shown_moves.hpp"
#include "families/race/whereabouts.hpp"
#include "figures/position/dice.hpp"

namespace boardprint::race {
namespace {

/// Each throw after the piece of whoever made it.
Frame throws_of(const DrawingContext& context, const Race& game, const Illustration& picture) {
  constexpr int most_abreast = 2;
  std::vector<std::pair<Side, Dice>> throws;
  for (const auto& [before, move] : picture.played) throws.emplace_back(before.mover, move.dice);
  if (picture.forbidden)
    throws.emplace_back(picture.position.mover, picture.forbidden->attempt.dice);
  if (throws.empty() && picture.position.dice != Dice{})
    throws.emplace_back(picture.position.mover, picture.position.dice);
  const Length radius = context.type().figure.size * 0.5;
  const int abreast = game.recipe().lots.are_coins() ? 1 : most_abreast;
  Frame all;
  Frame row;
  for (int index = 0; index < count_of(throws); ++index) {
    Frame lots = throw_picture(context, game.recipe().lots, throws[index].second);
    const Length left = row.width() + (index % abreast > 0 ? radius * 2 : Length{});
    row.place(piece_art(context, {}, throws[index].first, radius),
              {left + radius, lots.height() / 2});
    row.size = {left + radius * 3 + lots.width(), lots.height()};
    row.place(std::move(lots), {left + radius * 3, {}});
    if ((index + 1) % abreast == 0 || index + 1 == count_of(throws))
      all.stack(std::exchange(row, {}), 0.5_mm);
  }
  return all;
}

}  // namespace

Staging TrackPainter::stage(const DrawingContext& context, const Equipment& equipment,
                            const Illustration& picture) const {
  const Board& board = equipment.board();
  const Bounds& whole = board.bounds();
  Bounds action;
  for (const Point point : picture.action()) action.take_in(board.place(point));
  for (const Shown& shown : moves_in(*game_, picture)) {
    const Side side = shown.side;
    const auto& trip = shown.trip;
    if (!trip) continue;
    Places places{trip->from};
    for (const Stride stride : trip->strides) places.push_back(stride.to);
    for (const Place place : places) {
      if (const auto at = whereabouts(*game_, side, place)) action.take_in(*at);
      for (const Vec berth : berths(*game_, side, place)) action.take_in(berth);
    }
  }

  Bounds area = whole;
  const bool is_small = board.size() < 30 && !has_numbered_squares(board);
  if (picture.framing.crop) {
    action.take_in(picture.framing.crop->low);
    action.take_in(picture.framing.crop->high);
    area = action.grown(0.72);
  } else if (!is_small && action.width() >= 0) {
    area = action.grown(board.is_numbered() ? 0.72 : 1.5);
  }
  // A sliver of the board's edge is not worth leaving out.
  const auto clamped = [](double wanted, double edge, double way) {
    return (wanted - edge) * way > -0.3 ? edge : wanted;
  };
  area = {{clamped(area.low.x, whole.low.x, -1), clamped(area.low.y, whole.low.y, -1)},
          {clamped(area.high.x, whole.high.x, 1), clamped(area.high.y, whole.high.y, 1)}};

  Staging staging{.window = points_within(board, area),
                  .area = area,
                  .foot = throws_of(context, *game_, picture)};
  const double span = std::max(area.width(), area.height());
  if (shows_only_the_way(picture)) {
    staging.reduction = std::min(1.0, (board.size() < 31 ? 11 : 8.5) / span);
    staging.has_signs = board.size() < 31 || !board.is_numbered();
  } else {
    staging.roominess = board.is_numbered() ? 1.4 : 1.12;
  }
  if (picture.framing.coordinates && board.naming() == Naming::grid &&
      !shows_only_the_way(picture)) {
    const Length size = context.type().figure.size;
    staging.label_room = {size * 1.5, size * 1.2};
  }
  return staging;
}

}  // namespace boardprint::race
