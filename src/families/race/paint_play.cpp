// The pieces of a race, and what a throw does to them.
#include "families/race/painter.hpp"
#include "families/race/shown_moves.hpp"
#include "families/race/whereabouts.hpp"
#include "figures/board/fittings.hpp"
#include "figures/board/square_signs.hpp"
#include "figures/position/arrow_router.hpp"
#include "figures/position/coordinates.hpp"
#include "figures/position/signs.hpp"

namespace boardprint::race {
namespace {

/// Each side once, with its number of pieces.
std::map<Side, int> sides_in(const Group& group) {
  std::map<Side, int> sides;
  for (const auto& [side, runner] : group.pieces) ++sides[side];
  return sides;
}

/// For one of several sides that share a square.
Spot aside(int index, int count, Length pitch) {
  if (count == 1) return {};
  const Vec way = Vec{0.24, 0}.turned(135 + 360.0 * index / count);
  return {pitch * way.x, pitch * way.y};
}

bool leaps(const Shown& shown) {
  return shown.trip &&
         any_of(shown.trip->strides, [](const Stride& stride) { return stride.is_a_leap; });
}

class PlayPainter {
 public:
  PlayPainter(const Easel& easel, const Race& game)
      : easel_(easel),
        game_(game),
        pitch_(easel.view.pitch.least()),
        is_numbered_(has_numbered_squares(easel.board())),
        radius_(pitch_ * (is_numbered_ ? 0.28 : std::min(0.37, easel.board().room() * 0.46))),
        signs_(easel.context, easel.frame, radius_) {}

  void paint(const Illustration& picture, const std::vector<Shown>& moves) const {
    const std::vector<Group> groups = groups_of(game_, picture.position);
    for (const Shown& shown : moves) {
      if (shown.trip && !shown.is_forbidden && picture.options.empty()) draw_traces(shown);
    }
    for (const Group& group : groups) {
      if (easel_.view.area.grown(-0.3).holds(group.at)) draw_group(group);
    }
    for (const Shown& shown : moves) {
      if (shown.trip) draw_strides(shown, !picture.options.empty(), groups);
    }
    for (const Point square : picture.pointed_out())
      signs_.brackets(spot(easel_.board().place(square)));
    for (const Label& label : picture.framing.labels)
      signs_.badge(spot(easel_.board().place(label.point)), label.text);
  }

 private:
  /// Clear of a square's number.
  Spot spot(Vec place) const {
    return easel_.view(place) +
           Spot{pitch_ * 0.1, pitch_ * 0.13} * (is_numbered_ && easel_.board().find(place) ? 1 : 0);
  }

  std::optional<Spot> spot(Side side, Place place) const {
    const auto at = whereabouts(game_, side, place);
    return at ? std::optional(spot(*at)) : std::nullopt;
  }

  /// In a yard with berths, the last that was taken.
  std::optional<Spot> origin(const Shown& shown) const {
    const Place place = shown.trip->from;
    const std::vector<Vec> spots = berths(game_, shown.side, place);
    if (spots.empty()) return spot(shown.side, place);
    return spot(spots.rbegin()[shown.stay_behind]);
  }

  void put(Side side, Spot at, double scale = 1, int count = 1) const {
    easel_.frame.place(piece_art(easel_.context, {}, side, radius_ * scale), at);
    if (count == 1) return;
    const Spot shoulder = at + Spot{radius_, radius_} * (scale < 1 ? 0.5 : 0);
    if (side > light || scale < 1) return signs_.badge(shoulder, std::to_string(count));
    signs_.mark(at, {no_point, Mark::Kind::text, std::to_string(count)},
                side == dark ? Ground::dark_piece : Ground::light_piece);
  }

  void draw_group(Group group) const {
    if (any_of(group.pieces, [](const auto& piece) { return piece.second.is_prisoner; })) {
      // A position does not say how a pile is ordered, but its top piece has landed on an enemy.
      const auto* captor =
          find_if(group.pieces, [](const auto& piece) { return !piece.second.is_prisoner; });
      const Side top = captor != nullptr ? captor->first : no_side;
      const auto height = [&](const auto& piece) {
        return piece.second.is_prisoner ? (piece.first == top ? 0 : 1) : 2;
      };
      std::stable_sort(group.pieces.begin(), group.pieces.end(),
                       [&](const auto& a, const auto& b) { return height(a) < height(b); });
      const double step = std::min(0.7, 1.6 / count_of(group.pieces));
      double below = (count_of(group.pieces) + 1) / 2.0;
      for (const auto& [side, runner] : group.pieces)
        put(side, spot(group.at) + Spot{{}, radius_ * (step * --below)});
      return;
    }
    const std::map<Side, int> sides = sides_in(group);
    int index = 0;
    for (const auto& [side, count] : sides)
      put(side, spot(group.at) + aside(index++, count_of(sides), pitch_),
          sides.size() > 1 ? 0.72 : 1, count);
  }

  /// Where the piece was, and those that it hit.
  void draw_traces(const Shown& shown) const {
    const Side side = shown.side;
    const Trip& trip = *shown.trip;
    if (const auto from = origin(shown)) signs_.ghost(*from);
    if (trip.victims.empty() || trip.victims[0].to == nowhere) return;
    const Victim& victim = trip.victims[0];
    const Spot from = *spot(side, trip.to());
    const auto to = whereabouts(game_, victim.side, victim.to);
    if (!to || !easel_.view.area.holds(*to) || (spot(*to) - from).length() < negligible) return;
    const Spot way = spot(*to) - from;
    Sweep back{from, from + way,
               std::min(way.length() * 0.25, pitch_ * (is_numbered_ ? 0.14 : 0.42))};
    if (is_numbered_) back = bowed_toward(back, from - Spot{pitch_, pitch_});  // off the hops
    signs_.threat(back.trimmed(radius_, radius_));
  }

  /// Whether a hop would swing through a station that is at neither of its ends.
  bool grazes_a_station(const Sweep& hop) const {
    return easel_.board().surface() == Surface::stations &&
           any_of(easel_.board().cells(), [&](const Cell& station) {
             const auto holds = [&](double share) {
               return (hop.at(share) - easel_.view(station.center())).length() <
                      pitch_ * station.rounding + 0.6_mm;
             };
             return !holds(0) && !holds(1) && (holds(0.35) || holds(0.5) || holds(0.65));
           });
  }

  void draw_strides(const Shown& shown, bool is_offered, const std::vector<Group>& groups) const {
    const Trip& trip = *shown.trip;
    const auto is_taken = [&](Spot at) {
      return any_of(groups,
                    [&](const Group& group) { return (spot(group.at) - at).length() < radius_; });
    };
    std::optional<Spot> from = origin(shown);
    for (const Stride& stride : trip.strides) {
      auto to = spot(shown.side, stride.to);
      const bool is_last = &stride == &trip.strides.back();
      // A hop touches the rim of a station or a piece, and leaves its number clear.
      if (from && to && !is_last &&
          (easel_.board().surface() == Surface::stations || is_taken(*to)))
        to = *to + (*to - *from).across().resized(radius_ * 0.9);

      if (from && to && (*to - *from).length() > negligible) {
        const bool is_long = stride.is_a_leap || (*to - *from).length() > pitch_ * 1.6;
        Sweep sweep{*from, *to, is_long ? Length{} : pitch_ * (is_numbered_ ? 0.2 : 0.3)};
        if (is_numbered_)
          sweep = bowed_toward(sweep, *from + Spot{pitch_, pitch_});  // off the numbers
        while (sweep.bow > pitch_ * 0.05 && grazes_a_station(sweep)) sweep.bow = sweep.bow / 2;
        const bool leaves_a_piece = &stride == trip.strides.data() && is_taken(*from);
        const bool meets_a_piece = is_last && !is_offered && is_taken(*to);
        sweep = sweep.trimmed(
            leaves_a_piece ? radius_ * 0.8 : Length{},
            meets_a_piece ? radius_ * (shown.is_forbidden ? 1.2 : (is_long ? 1 : 0.75)) : Length{});
        if (shown.is_forbidden && is_last) {
          signs_.dashed_arrow(sweep, true);
        } else {
          signs_.hop(sweep, is_last || (&stride + 1)->is_a_leap);
        }
      }
      from = to;
    }
    if (from && shown.carried_off != no_side) draw_victim(shown.carried_off, *from, 1);
    if (!from || trip.victims.empty() || shown.is_forbidden || is_offered) return;
    // A prisoner is seen in its pile, and one that has changed places in its new one.
    const Victim& victim = trip.victims[0];
    const Point now =
        victim.to == nowhere ? no_point : game_.track().square(victim.side, victim.to);
    const bool is_swapped = game_.track().is_shared && now != no_point && victim.to == trip.from;
    if (victim.to != nowhere && !is_swapped)
      draw_victim(victim.side, *from, count_of(trip.victims));
  }

  /// Small, on the shoulder of the piece that hit it, with a cross that leaves its color to be
  /// seen.
  void draw_victim(Side side, Spot at, int count) const {
    constexpr double scale = 0.72;
    const Spot shoulder = at + Spot{radius_, -radius_ * 0.8};
    for (int under = std::min(count, 3) - 1; under >= 0; --under)
      put(side, shoulder + Spot{radius_ * 0.6, {}} * under, scale);
    Signs(easel_.context, easel_.frame, radius_ * scale * 0.62).cross(shoulder, side == dark);
  }

  const Easel& easel_;
  const Race& game_;
  Length pitch_;
  bool is_numbered_;
  Length radius_;
  Signs signs_;
};

}  // namespace

void TrackPainter::paint_position(const Easel& easel, const Position& position,
                                  const PieceBox& box) const {
  for (const Group& group : groups_of(*game_, position)) {
    const std::map<Side, int> sides = sides_in(group);
    int index = 0;
    for (const auto& [side, count] : sides) {
      box.put(easel.frame, side_letters[side],
              easel.view(group.at) + aside(index++, count_of(sides), easel.view.pitch.least()));
    }
  }
}

void TrackPainter::paint_play(const Easel& easel, const Illustration& picture,
                              const Staging& staging, const std::optional<Rect>& clip) const {
  Frame frame;
  const Easel inner{frame, easel.context, easel.equipment, easel.view};
  if (picture.framing.path) {
    const Track& track = game_->track();
    std::vector<Vec> way;
    for (Place place = 0; place <= track.highest(); ++place) {
      const bool is_on_the_way = place <= track.last || place == track.home;
      const auto at = whereabouts(*game_, picture.position.mover, place);
      // A line to a yard that is far off would cut across the way.
      const bool is_far =
          at && place == track.home && !way.empty() && (*at - way.back()).length() > 3;
      if (at && is_on_the_way && !is_far) way.push_back(*at);
    }
    draw_route(inner, way);
  }
  const std::vector<Shown> moves = moves_in(*game_, picture);
  // A square's number is in its corner, and must show over an arrow. A station's is in its middle.
  const bool are_on_top = easel.board().surface() == Surface::squares;
  if (!are_on_top) draw_numbers(inner, picture.position.cells);
  if (shows_only_the_way(picture) && easel.view.pitch.least() < 5_mm) {
    paint_position(inner, picture.position,
                   PieceBox(easel.context, easel.equipment, easel.view.pitch.least() * 0.37));
  } else {
    PlayPainter(inner, *game_).paint(picture, moves);
  }
  if (are_on_top) draw_numbers(inner, picture.position.cells, any_of(moves, leaps));
  easel.frame.place(std::move(frame), Transform{}, clip);
  if (staging.label_room.left > Length{})
    draw_coordinates(easel.frame, easel.context, easel.board(), staging.window, easel.view);
}

}  // namespace boardprint::race
