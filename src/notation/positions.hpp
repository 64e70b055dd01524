// Positions as text: rows from the top, the side to move, then fields such as hand=3,4.
#pragma once

#include <string>

#include "base/error.hpp"
#include "rules/rules.hpp"

namespace boardprint {

struct Leniency {
  /// A picture needs no side to move, and may show what no game could reach.
  bool is_for_picture = false;
  Problems* warnings = nullptr;  // for what had to be changed
};

/// Reads the one-line form, with "/" between rows.
Position read_position(const Rules& rules, std::string_view text, const Leniency& leniency = {});
std::string write_position(const Rules& rules, const Position& position);

/// Reads rows alone, on lines of their own or parted by "/", and spaced freely.
std::string read_rows(const Board& board, const Army& army, std::string_view text);
Piece read_piece(const Army& army, char letter);

/// The position as a small picture in letters, with its rows and columns labeled.
std::string draw_in_letters(const Rules& rules, const Position& position);

}  // namespace boardprint
