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
  pass,
};

struct Move {
  Action action = Action::pass;
  Points route;
  Point chosen = no_point;  // the piece that a mill takes

  // A move that was only typed has no more than the above. The rules fill in the rest.
  Points captures;
  bool captures_by_jumping = false;
  Piece becomes = no_piece;
  Points row;   // the mill that it closes
  Points jaws;  // the other points that hold a captured piece
  RuleIds rules;

  Point from() const { return route.front(); }
  Point to() const { return route.back(); }
  bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

}  // namespace boardprint
