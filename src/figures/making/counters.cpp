#include "figures/making/counters.hpp"

#include "base/containers.hpp"
#include "figures/position/piece_art.hpp"

namespace boardprint {
namespace {

bool fills_a_disc(const PieceLook& look) {
  return look.kind == Look::disc || look.kind == Look::peg || look.kind == Look::emblem ||
         look.kind == Look::seed;
}

Frame flat_counter(const DrawingContext& context, const PieceLook& look, Side side, Length width,
                   CounterShape shape) {
  Frame frame{{width, width}};
  const Spot center{width / 2, width / 2};
  const bool is_round = shape == CounterShape::round;
  frame.place(counter_face(context, look, side,
                           width * (fills_a_disc(look) ? (is_round ? 0.5 : 0.42) : 0.35)),
              center);
  frame.stroke(is_round ? Path::circle(center, width / 2 - fine_line / 2)
                        : Path::rectangle(Rect::at({}, frame.size)),
               context.pen());
  return frame;
}

/// A strip of four panels that folds into a tent, whose two end flaps overlap as its base.
Frame standing_counter(const DrawingContext& context, const PieceLook& look, Side side,
                       Length width) {
  const Length wall = width * 1.3;
  const Length flap = width * 0.8;
  Frame half;
  half.place(counter_face(context, look, side, width * 0.42), {{}, wall * 0.42});
  const Rect band{-width / 2, wall * 0.88, width / 2, wall};
  if (side == dark) half.fill(Path::rectangle(band), context.inks().sides[dark]);
  half.stroke(Path::line({band.left, wall}, {band.right, wall}), fold_line(context));

  Frame frame{{width, (wall + flap) * 2}};
  const Spot ridge{width / 2, wall + flap};
  frame.place(half, ridge);
  frame.place(half, Transform::turned(2, ridge));
  frame.stroke(Path::line({{}, ridge.y}, {width, ridge.y}), fold_line(context));
  frame.stroke(Path::rectangle(Rect::at({}, frame.size)), context.pen());
  return frame;
}

}  // namespace

Stroke fold_line(const DrawingContext& context) {
  return {fine_line, context.inks().line, 1.2_mm, 1.2_mm, false};
}

Frame counter_face(const DrawingContext& context, const PieceLook& look, Side side, Length radius) {
  if (look.kind == Look::seed) return piece_art(context, {}, light, radius);
  if (context.design.solid_counters || context.design.in_color || side != dark ||
      !look.is_plain()) {
    return piece_art(context, look.is_plain() ? PieceLook{} : look, side, radius);
  }
  Frame frame;
  const std::vector<Spot> round = regular_corners(24, radius);
  frame.stroke(hatching(round, 45, 1.5_mm).add(hatching(round, -45, 1.5_mm)),
               {fine_line, context.inks().sides[dark], {}, {}, false});
  frame.stroke(Path::circle({}, radius - fine_line), {fine_line * 2, context.inks().sides[dark]});
  return frame;
}

std::vector<Allotment> allotments(const Rules& rules) {
  std::vector<Allotment> all;
  for (const PieceKind& kind : rules.army().kinds_and_marks()) {
    if (!rules.traits().has_reversible_pieces || kind.side == dark)
      all.push_back(rules.allotment(kind));
  }
  std::erase_if(all, [](const Allotment& some) { return some.needed + some.spare == 0; });
  return all;
}

CounterStacks stacks_of(const Equipment& equipment) {
  CounterStacks stacks;
  for (const auto& [piece, needed, spare] : allotments(*equipment.rules)) {
    stacks.push_back(
        {piece, equipment.looks.at(piece), equipment.rules->army().side_of(piece), needed, spare});
  }
  return stacks;
}

CounterShape counter_shape(const Template& design, const Rules& rules) {
  return design.counters.value_or(rules.traits().has_unlike_pieces ? CounterShape::standing
                                                                   : CounterShape::round);
}

Length counter_width(const Board& board, const BoardSize& size, CounterShape shape) {
  const Length disc =
      std::min({size.piece, size.pitch.least() * board.room() * 0.92, widest_counter});
  if (shape == CounterShape::round) return disc;
  // A square fits as it is only where points stand in upright rows and columns, a pitch apart.
  const auto is_on_grid = [](const std::vector<Axis>& axes) {
    return std::adjacent_find(axes.begin(), axes.end(), [](const Axis& a, const Axis& b) {
             return b.at - a.at < 1 - tolerance;
           }) == axes.end();
  };
  const bool is_turned =
      !board.cells().empty() &&
      std::abs(board.cells()[0].corners[1].y - board.cells()[0].corners[0].y) > tolerance;
  const bool is_square = is_on_grid(board.columns()) && is_on_grid(board.rows()) && !is_turned;
  return disc * (shape == CounterShape::standing ? standing_share : (is_square ? 1 : 0.75));
}

Length cut_width(const Equipment& equipment, const BoardSize& size, CounterShape shape) {
  return counter_width(equipment.board(), size, shape) *
         (is_played_with_seeds(equipment) ? seed_share : 1);
}

std::vector<SharedFrame> counters(const DrawingContext& unthemed, const Equipment& equipment,
                                  const CounterStacks& stacks, const BoardSize& size) {
  const DrawingContext context = unthemed.themed(equipment.theme);
  const CounterShape shape = counter_shape(context.design, *equipment.rules);
  const Length width = cut_width(equipment, size, shape);
  std::vector<SharedFrame> all;
  for (const auto& [piece, look, side, needed, spare] : stacks) {
    all.insert(
        all.end(), needed + spare,
        share(shape == CounterShape::standing ? standing_counter(context, look, side, width)
                                              : flat_counter(context, look, side, width, shape)));
  }
  return all;
}

}  // namespace boardprint
