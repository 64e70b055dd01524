// Backgammon as text. Each side counts the points its own way, from 24 down to its home.
#pragma once

#include "rules/rules.hpp"

namespace boardprint::backgammon {

/// "24:2,13:5,bar:1/6:5": dark's checkers, then light's, with "-" for none.
void read_stacks(std::string_view text, Position& position);
std::string write_stacks(const Position& position);

/// "65", "6-5" or "5,6"; the higher die comes first.
Dice read_dice(std::string_view text);
std::string write_dice(Dice dice);

/// "24/18,13/11", "bar/20*", "6/off(2)", "24/18/13" or "pass", with "65:" before it to name the
/// roll.
Move read_turn(const Position& position, std::string_view text);
/// Names the roll only if the position does not.
std::string write_turn(const Position& position, const Move& move);

std::string draw_table(const Position& position);

}  // namespace boardprint::backgammon
