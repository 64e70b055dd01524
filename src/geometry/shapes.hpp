// The generators: one small function for each shape of board. Neighbors are one unit apart.
#pragma once

#include <string>
#include <vector>

#include "geometry/sketch.hpp"

namespace boardprint {

enum class Diagonals {
  none,
  longest,    // corner to corner
  alternate,  // through the corners and every second point
  all,
};

/// Rows from top to bottom, true where there is a point.
using Mask = std::vector<std::vector<bool>>;

Mask full_mask(int columns, int rows);
Sketch grid(const Mask& mask, Diagonals diagonals);
Sketch cross(int size, int arm, Diagonals diagonals);

enum class Squares {
  plain,
  checkered,  // shaded, with play on every square
  dark_only,  // shaded, with play along the dark diagonals
};

/// Cells with a dark one at the near left; `turned` brings that corner to the bottom.
Sketch squares(int columns, int rows, Squares kind, bool turned);

Sketch triangle(int rows);
Sketch hexagon(int side);
/// A six-pointed star. Its tips are the regions tip-1 to tip-6, clockwise from the bottom.
Sketch six_pointed_star(int tip_rows);

Sketch nested_squares(int count, bool join_corners);
/// A ring with a flat top, and a hub joined to every point of it.
Sketch wheel(int spokes);
/// A ring with a point at the top, each joined to the one `skip` further round.
Sketch star_polygon(int tips, int skip);

/// Its star points are the region "stars".
Sketch go_board(int columns, int rows);

/// How many checkers a backgammon point has room for.
constexpr int tallest_stack = 5;
/// The unit is a point's width, and a point's place is that of its first checker.
Sketch backgammon_table();
/// The triangle of one of its points: a corner of the base, the tip, and the other corner.
std::array<Vec, 3> long_point(const Board& table, int point);

}  // namespace boardprint
