// A move carries all that a picture of it needs.
#pragma once

#include <bitset>

#include "rules/position.hpp"

namespace boardprint {

/// A game's rules are numbered, so that a move or a verdict can say which of them had a part in it.
using RuleId = int;
constexpr RuleId no_rule = -1;
constexpr int most_rules = 64;
using RuleIds = std::bitset<most_rules>;

enum class Action {
  place,   // route: the points filled
  travel,  // route: the start, and each place where the piece lands
  take,    // route: the two ends of the run
  swap,    // route: the mover's piece, then the other
  sow,     // route: the pit that is lifted
  roll,    // a throw played: the legs, or the places
  pass,
};

/// One piece's way. An end that is no point lies off the board.
struct Leg {
  Point from;
  Point to;

  bool operator==(const Leg&) const = default;
};

struct Move {
  Action action = Action::pass;
  Points route;
  Point chosen = no_point;  // the piece that its player picks to take, as with a mill
  /// For each hop as far as the last that could take either of two, the piece that it takes.
  Points picks;

  Piece becomes = no_piece;
  std::vector<Leg> legs;  // of the pieces that move besides any on the route
  Dice dice{};
  Leg places{};           // on a track, by the numbers that the mover gives them
  Piece mark = no_piece;  // that is placed, if it belongs to nobody

  // A move that was only typed has no more than the above. The rules fill in the rest.
  Points captures;
  bool captures_by_jumping = false;
  std::vector<Leg> loops;  // that it runs round, each from end to end
  std::vector<Leg> scored_rows;
  Points flips;   // the enemies that change sides
  Points row;     // the mill that it closes
  Points jaws;    // the other points that hold a captured piece
  Points claims;  // that its player wins, and marks with a piece
  int gain = 0;   // what it adds to its player's score
  RuleIds rules;

  Point from() const { return route.front(); }
  Point to() const { return route.back(); }
  /// Names what the last hop so far takes.
  void pick(Point victim) {
    picks.resize(route.size() - 1, no_point);
    picks.back() = victim;
  }
  /// What a puzzle counts.
  int prize() const { return gain > 0 ? gain : static_cast<int>(captures.size()); }
  bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// Whether `move` goes on with a run of jumps by one piece, which counts as one move.
inline bool continues(const Move& earlier, const Move& move) {
  return earlier.captures_by_jumping && move.captures_by_jumping && earlier.to() == move.from();
}

}  // namespace boardprint
