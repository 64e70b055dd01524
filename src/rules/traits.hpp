// What searches and pictures need to know of a game's mechanisms, without seeing them.
#pragma once

#include "rules/rules.hpp"

namespace boardprint {

/// Whether any rule tells forward from backward.
bool has_forward(const Rules& rules);
/// Whether every piece is dark on one face and light on the other.
bool is_two_sided(const Rules& rules);
/// How many turns without a capture end the game; 0 if none do.
int longest_quiet(const Rules& rules);

/// Whether every move is a jump that captures.
bool has_only_jumps(const Rules& rules);
/// A puzzle of nothing but single jumps, each of which depends on its own three holes alone.
bool is_plain_pegs(const Rules& rules);
/// Whether the puzzle is to take pieces off, and not to bring them somewhere.
bool is_for_clearing(const Rules& rules);
/// A piece that takes must itself stay, unless pieces are simply picked up.
bool can_empty_the_board(const Rules& rules);
/// Whether it came about only because no move was left.
bool is_dead_end(const Rules& rules, const Outcome& outcome);

}  // namespace boardprint
