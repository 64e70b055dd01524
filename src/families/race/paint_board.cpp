// The board of a race: its yards, the tints of its seats, and what shows the way.
#include <numeric>
#include <set>

#include "families/race/painter.hpp"
#include "families/race/whereabouts.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/fittings.hpp"

namespace boardprint::race {
namespace {

/// The seat whose way alone leads over a square, or that enters there.
std::vector<int> owners_of_squares(const Race& game) {
  const Track& track = game.track();
  constexpr int several = -2;
  std::vector<int> owners(game.board().size(), no_side);
  for (int seat = 0; seat < count_of(track.seats); ++seat) {
    for (const Point square : track.seats[seat].squares) {
      if (square != no_point)
        owners[square] = owners[square] == no_side || owners[square] == seat ? seat : several;
    }
  }
  for (int seat = 0; !track.is_shared && seat < count_of(track.seats); ++seat)
    owners[track.square(seat, 1)] = seat;
  for (int& owner : owners) owner = track.is_shared ? no_side : std::max(owner, no_side);
  return owners;
}

/// Nothing where a tint would not bear copying.
std::optional<Color> tint_of(const DrawingContext& context, int seat, double strength = 1) {
  const Inks& inks = context.inks();
  if (!context.design.in_color || seat == no_side)
    return seat == no_side ? inks.tint : inks.squares;
  return inks.ground.toward(inks.sides[seat], (seat == light ? 0.8 : 0.4) * strength);
}

Cell shrunk(Cell cell, double by) {
  const std::vector<Vec> corners = cell.corners;
  for (std::size_t i = 0; i < 4; ++i) {
    for (const std::size_t next : {(i + 1) % 4, (i + 3) % 4}) {
      const Vec side = corners[next] - corners[i];
      cell.corners[i] = cell.corners[i] + side * (by / side.length());
    }
  }
  // Only an upright one can be rounded.
  const Vec side = corners[1] - corners[0];
  if (std::abs(side.x * side.y) < tolerance) cell.rounding = 0.3;
  return cell;
}

bool is_amid_the_seats(const Track& track, const Yard& yard) {
  return !track.is_shared && yard.seats.size() > 1;
}

void draw_yard(const Easel& easel, const Race& game, const Yard& yard) {
  const auto& [frame, context, equipment, view] = easel;
  if (is_amid_the_seats(game.track(), yard)) {
    for (const int seat : yard.seats) {
      const Vec toward = *whereabouts(game, seat, yard.is_for_home ? game.track().home : waiting);
      const std::vector<Segment> sides = yard.cell.sides();
      const Segment& near =
          *std::min_element(sides.begin(), sides.end(), [&](const Segment& a, const Segment& b) {
            return (a.from + a.to - toward * 2).length() < (b.from + b.to - toward * 2).length();
          });
      frame.paint(Path::polygon({view(near.from), view(near.to), view(yard.cell.center())}),
                  tint_of(context, seat, 1.25), context.pen());
    }
    return;
  }
  const int seat = yard.seats.size() == 1 ? yard.seats[0] : no_side;
  const std::vector<Vec> spots =
      seat != no_side && yard.is_for_waiting ? berths(game, yard) : std::vector<Vec>{};
  const bool is_spacious = spots.size() > 1 && (spots[1] - spots[0]).length() > 1.5;
  frame.paint(outline_of(shrunk(yard.cell, is_spacious ? 0.3 : 0.1), view),
              tint_of(context, seat, is_spacious ? 1.25 : 0.6), context.pen());
  if (!is_spacious) return;
  frame.paint(Path::circle(view(yard.cell.center()),
                           view.pitch.least() * ((spots[0] - yard.cell.center()).length() + 0.85)),
              context.inks().ground, context.pen());
  Path rings;
  for (const Vec spot : spots) rings.add(Path::circle(view(spot), view.pitch.least() * 0.66));
  frame.paint(rings, tint_of(context, seat), context.pen());
}

void checker(const Easel& easel, const Track& track) {
  const DrawingContext& context = easel.context;
  if (!context.inks().squares) return;
  std::array<Path, 2> tints;
  for (Place place = 0; place <= track.highest(); ++place) {
    const Point square = track.square(dark, place);
    if (square == no_point || place % 2 == 1 ||
        !easel.view.area.grown(0.5).holds(easel.board().place(square)))
      continue;
    tints[place / 2 % 2].add(
        outline_of(Cell::oblong(easel.board().place(square), {1, 1}), easel.view));
  }
  easel.frame.fill(tints[0], context.design.in_color
                                 ? context.inks().ground.toward(*context.inks().squares, 0.75)
                                 : *context.inks().tint);
  easel.frame.fill(tints[1], *context.inks().tint);
}

/// From one square to the next, with the seats that go that way.
using Links = std::map<std::pair<Point, Point>, std::set<int>>;

/// Whether a piece that stops on this place of a shortcut leaves it otherwise than one that passes
/// by on another.
bool is_a_fork(const Recipe& recipe, const Shortcut& shortcut, Place place) {
  return contains(shortcut.on, place) && any_of(recipe.shortcuts, [&](const Shortcut& other) {
           return contains(other.way, place) && !contains(other.on, place);
         });
}

/// Those at which a way begins, turns or forks, and that nobody takes the other way.
Links telling_links(const Race& game) {
  const Track& track = game.track();
  const Board& board = game.board();
  Links all;
  std::set<std::pair<Point, Point>> telling;
  const auto follow = [&](int seat, const Places& way) {
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
      const std::pair link{track.square(seat, way[i]), track.square(seat, way[i + 1])};
      if (link.first == no_point || link.second == no_point) continue;
      all[link].insert(seat);
      const Point earlier = i > 0 ? track.square(seat, way[i - 1]) : no_point;
      const Vec onward = board.place(link.second) - board.place(link.first);
      if (earlier == no_point ||
          std::abs(onward.cross(board.place(link.first) - board.place(earlier))) > tolerance)
        telling.insert(link);
    }
  };
  Places plain(track.last + (track.last + 1 == track.home ? 2 : 1));
  std::iota(plain.begin(), plain.end(), 0);
  for (int seat = 0; seat < count_of(track.seats); ++seat) {
    follow(seat, plain);
    for (const Shortcut& shortcut : game.recipe().shortcuts) {
      const Places& way = shortcut.way;
      follow(seat, way);
      for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        if (is_a_fork(game.recipe(), shortcut, way[i])) follow(seat, {way[i], way[i + 1]});
      }
    }
  }
  Links kept;
  for (const auto& link : telling) {
    if (!all.contains({link.second, link.first})) kept[link] = all[link];
  }
  return kept;
}

/// A laser has no patterns, so to it every seat's symbol is a plain diamond.
void mark_seat(const Easel& easel, int seat, Spot at, Length radius) {
  if (easel.context.design.board == BoardStyle::laser) {
    easel.frame.stroke(Path::polygon(regular_corners(4, radius, at)), easel.context.pen());
  } else {
    easel.frame.place(seat_symbol(easel.context, seat, radius), at);
  }
}

/// A symbol tells the seats apart where there is no color.
void mark_own_squares(const Easel& easel, const std::vector<int>& owners) {
  const Length pitch = easel.view.pitch.least();
  for (Point square = 0; square < easel.board().size(); ++square) {
    if (owners[square] == no_side) continue;
    const bool has_a_sign = any_of(easel.equipment.marks, [&](const BoardMark& mark) {
      return mark.marking != Marking::route && contains(mark.points, square);
    });
    const Vec corner = Vec{-0.36, 0.36}.turned(easel.board().turned_by());
    const Vec place = easel.board().place(square) + (has_a_sign ? corner : Vec{});
    mark_seat(easel, owners[square], easel.view(place), pitch * (has_a_sign ? 0.075 : 0.14));
  }
}

/// The part of a link that shows between two stations, or all of one between squares.
Segment open_part(const Board& board, Point from, Point to) {
  const auto rim = [&](Point point, Point other) {
    const Vec place = board.place(point);
    const Vec way = board.place(other) - place;
    const Cell* cell =
        find_if(board.cells(), [&](const Cell& one) { return one.center().near(place); });
    return board.surface() == Surface::stations && cell != nullptr
               ? place + way * (cell->rounding / way.length())
               : place;
  };
  return {rim(from, to), rim(to, from)};
}

void draw_arrows(const Easel& easel, const Race& game, const std::vector<int>& owners) {
  const Board& board = easel.board();
  const Length pitch = easel.view.pitch.least();
  // Numbered squares need no other help.
  if (pitch < 5_mm || has_numbered_squares(board)) return;
  const Inks& inks = easel.context.inks();
  for (const auto& [link, seats] : telling_links(game)) {
    const Segment open = open_part(board, link.first, link.second);
    const Spot span = easel.view(open.to) - easel.view(open.from);
    const Spot middle = easel.view(open.from) + span * 0.5;
    const Spot half = span.resized(std::min({pitch * 0.14, 3.2_mm, span.length() * 0.33}));
    const bool is_owned =
        seats.size() == 1 && !game.track().is_shared && easel.context.design.in_color;
    easel.frame.paint(pointer(middle - half, middle + half),
                      is_owned ? inks.sides[*seats.begin()] : inks.line, easel.context.pen());
    // Where ways part on common squares, an arrow says whose it is.
    if (seats.size() == 1 && game.track().seats.size() > 2 && !game.track().is_shared &&
        owners[link.first] == no_side && owners[link.second] == no_side)
      mark_seat(easel, *seats.begin(), middle - half * 1.7, half.length() * 0.6);
  }
}

}  // namespace

void TrackPainter::paint_ground(const Easel& easel) const {
  const Track& track = game_->track();
  const Board& board = easel.board();
  for (const Yard& yard : track.yards) draw_yard(easel, *game_, yard);
  if (board.surface() != Surface::squares) return;
  if (track.is_shared) return checker(easel, track);
  const std::vector<int> owners = owners_of_squares(*game_);
  std::map<int, Path> areas;
  for (const Cell& cell : board.cells()) {
    const auto square = board.find(cell.center());
    if (square && owners[*square] != no_side && easel.view.area.grown(0.8).holds(cell.center()))
      areas[owners[*square]].add(outline_of(cell, easel.view));
  }
  for (const auto& [seat, area] : areas) {
    if (const auto tint = tint_of(easel.context, seat)) easel.frame.fill(area, *tint);
  }
}

void TrackPainter::paint_signposts(const Easel& easel) const {
  const std::vector<int> owners = owners_of_squares(*game_);
  draw_arrows(easel, *game_, owners);
  if (easel.view.pitch.least() >= 6_mm) mark_own_squares(easel, owners);
}

std::vector<Vec> TrackPainter::waiting_places() const {
  std::vector<Vec> places;
  for (const Yard& yard : game_->track().yards) append(places, berths(*game_, yard));
  return places;
}

void TrackPainter::paint_labels(const Easel& easel) const {
  const auto& [frame, context, equipment, view] = easel;
  const Track& track = game_->track();
  const Recipe& recipe = game_->recipe();
  const Length pitch = view.pitch.least();
  const auto fitting = context.lettering_within(std::clamp(7_pt, pitch / 3.5, pitch / 2.4));
  if (!fitting) return;
  const auto small = context.lettering_within(std::min(pitch / 6.5, std::max(7_pt, pitch / 8)));

  for (Place place = 0; easel.board().is_numbered() && small && place <= track.highest(); ++place) {
    const Point square = track.square(dark, place);
    const bool has_a_picture = any_of(equipment.marks, [&](const BoardMark& mark) {
      return mark.picture && contains(mark.points, square);
    });
    std::string words;
    if (const Jump* jump = rule_on(recipe.jumps, place)) {
      const Place to =
          jump->to[std::find(jump->on.begin(), jump->on.end(), place) - jump->on.begin()];
      words = context.design.say("square-leads-to", {{"place", to}});
    }
    if (const LostTurns* lost = rule_on(recipe.lost_turns, place))
      words = context.design.say("square-loses-turns", {{"count", lost->turns}});
    if (has_a_picture && !words.empty())
      context.setter.label(frame, words, *small,
                           easel.at(square) + Spot{{}, pitch * 0.5 - small->size * 0.8});
  }

  TextStyle style = context.type().label;
  for (const Yard& yard : track.yards) {
    if (is_amid_the_seats(track, yard)) continue;
    const Bounds box = box_of(yard.cell);
    const bool is_large = std::min(box.width(), box.height()) > 3.5;
    const bool faces_away =
        !track.is_shared && (std::abs(track.seats[yard.seats[0]].turn) == 180 ||
                             (is_large && box.low.y > easel.board().bounds().center().y));
    style.size = std::min(context.type().label.size,
                          box.width() > 1.5 ? fitting->size : std::max(7_pt, pitch / 6.5));
    const std::string name = context.design.say(yard.is_for_waiting ? "yard-waiting" : "yard-home");
    if (context.setter.line(name, style)->width() > view.pitch.across * box.width()) continue;
    Frame label;
    const Length reach = view.pitch.along * (box.height() / 2 - 0.1) - style.size * 0.9;
    context.setter.label(label, name, style, {{}, is_large ? Length{} : reach});
    frame.place(std::move(label), Transform::turned(faces_away ? 2 : 0, view(box.center())));
  }
}

}  // namespace boardprint::race
