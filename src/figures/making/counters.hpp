// Pieces to cut out: round, square, or folded to stand up.
#pragma once

#include "catalog/layout/layout.hpp"
#include "figures/board/board_size.hpp"
#include "figures/context.hpp"

namespace boardprint {

constexpr Length widest_counter = 45_mm;

/// How wide a standing counter is, for the width of a round one.
constexpr double standing_share = 0.75;

/// How many of each piece a game takes, those that only promotion brings included.
std::vector<Allotment> allotments(const Rules& rules);

/// Like counters, and how many of them.
struct CounterStack {
  Piece piece;
  PieceLook look;
  Side side;
  int needed;
  int spare;

  /// Two kinds that look alike are both on the board at once, so one cannot stand for the other.
  bool is_like(const CounterStack& other) const {
    return piece == other.piece && look == other.look;
  }
};
using CounterStacks = std::vector<CounterStack>;

CounterStacks stacks_of(const Equipment& equipment);

/// The shape that the template asks for; by default chessmen stand, and the rest are round.
CounterShape counter_shape(const Template& design, const Rules& rules);

/// How wide a counter is cut, to sit on this board without touching its neighbors.
Length counter_width(const Board& board, const BoardSize& size, CounterShape shape);
/// The same, but less for seeds, which share a pit.
Length cut_width(const Equipment& equipment, const BoardSize& size, CounterShape shape);

/// The picture on a counter. To save toner, a template may have plain black discs hatched.
Frame counter_face(const DrawingContext& context, const PieceLook& look, Side side, Length radius);

/// Every counter of the stacks, spares too, cut for this equipment, each in a frame of its size.
std::vector<SharedFrame> counters(const DrawingContext& unthemed, const Equipment& equipment,
                                  const CounterStacks& stacks, const BoardSize& size);

Stroke fold_line(const DrawingContext& context);

}  // namespace boardprint
