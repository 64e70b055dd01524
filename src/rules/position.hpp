// A position holds everything that the next move depends on, and nothing of how it came about.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "geometry/board.hpp"

namespace boardprint {

/// Sides take their turns in this order.
using Side = int;
constexpr Side dark = 0;
constexpr Side light = 1;
constexpr Side no_side = -1;
constexpr int most_sides = 6;
constexpr std::array<std::string_view, most_sides> side_names{"dark",   "light",  "striped",
                                                              "dotted", "ringed", "split"};
constexpr std::string_view side_letters = "xosdrp";

template <class T>
using BySide = std::array<T, most_sides>;

/// A piece is its letter in the position's text, which makes positions cheap to compare and hash.
using Piece = char;
constexpr Piece no_piece = '.';

struct Position {
  std::string cells;  // one piece for each point
  Side mover = dark;
  BySide<int> hand{};  // pieces still to be placed
  int quiet = 0;       // moves since the last capture, in games that count them

  bool operator==(const Position&) const = default;
  bool is_empty(Point point) const { return cells[point] == no_piece; }
  bool is_placing() const { return hand[mover] > 0; }
};

}  // namespace boardprint
