// Boards on a square lattice: lines that meet, or cells.
#include "base/containers.hpp"
#include "geometry/shapes.hpp"

namespace boardprint {
namespace {

bool is_even(Vec place) { return std::lround(place.x + place.y) % 2 == 0; }

void add_diagonals(Sketch& sketch, Diagonals diagonals, Vec middle) {
  for (const Vec step : {Vec{1, 1}, Vec{1, -1}}) {
    for (const Segment& run : sketch.runs(step)) {
      const bool is_drawn = diagonals == Diagonals::all ||
                            (diagonals == Diagonals::longest && run.holds(middle)) ||
                            (diagonals == Diagonals::alternate && is_even(run.from));
      (is_drawn ? sketch.lines : sketch.diagonals).push_back(run);
    }
  }
}

}  // namespace

std::string grid_name(int column, int row) {
  return static_cast<char>('a' + column) + std::to_string(row + 1);
}

Mask full_mask(int columns, int rows) { return {Mask(rows, std::vector<bool>(columns, true))}; }

Sketch cross(int size, int arm, Diagonals diagonals) {
  Mask mask = full_mask(size, size);
  const auto in_arm = [&](int index) { return std::abs(2 * index + 1 - size) < arm; };
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) mask[row][column] = in_arm(row) || in_arm(column);
  }
  Sketch sketch = grid(mask, diagonals);
  sketch.construct = construct_cross;
  return sketch;
}

Sketch grid(const Mask& mask, Diagonals diagonals) {
  Sketch sketch;
  Bounds bounds;
  for (int row = 0; row < count_of(mask); ++row) {
    for (int column = 0; column < count_of(mask[row]); ++column) {
      if (!mask[row][column]) continue;
      sketch.points.push_back({1.0 * column, 1.0 * (count_of(mask) - 1 - row)});
      bounds.take_in(sketch.points.back());
    }
  }
  sketch.join({1, 0});
  sketch.join({0, 1});
  add_diagonals(sketch, diagonals, bounds.center());
  if (all_of(mask, [](const std::vector<bool>& row) { return !contains(row, false); })) {
    sketch.construct = construct_grid;
  }
  return sketch;
}

void add_loops(Sketch& sketch, int count) {
  Bounds box;
  for (const Vec place : sketch.points) box.take_in(place);
  // Counterclockwise from the bottom left. Each loop leaves out the quarter that the grid fills.
  const std::vector<Vec> corners = Cell::oblong(box.center(), box.high - box.low).corners;
  for (int radius = 1; radius <= count; ++radius) {
    for (int i = 0; i < 4; ++i)
      sketch.loops.push_back({corners[i], 1.0 * radius, 90.0 * (i + 1), 90.0 * (i + 4)});
  }
}

Sketch squares(const Mask& mask) {
  Sketch sketch = grid(mask, Diagonals::none);
  sketch.surface = Surface::squares;
  for (const Vec center : sketch.points) sketch.cells.push_back(Cell::oblong(center, {1, 1}));
  if (sketch.construct != construct_grid) sketch.construct = construct_squares;
  return sketch;
}

Sketch arms(int length, int width, bool turned) {
  const int size = 2 * length + width;
  Mask mask = full_mask(size, size);
  const auto is_amid = [&](int index) { return index >= length && index < length + width; };
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      mask[row][column] = is_amid(row) != is_amid(column);
  }
  Sketch sketch = squares(mask);
  sketch.construct = construct_arms;
  if (!turned) return sketch;
  sketch.naming = Naming::given;
  for (const Vec place : sketch.points) {
    sketch.names.push_back(
        {grid_name(static_cast<int>(place.x), static_cast<int>(place.y)), place});
  }
  sketch.turn(45);
  return sketch;
}

void stand_upright(Sketch& sketch) {
  Bounds box;
  for (const Vec place : sketch.points) box.take_in(place);
  sketch.fittings.has_a_floor = true;
  sketch.fittings.walls.push_back({box.low - Vec{0.5, 0.5}, {box.high.x + 0.5, box.low.y - 0.5}});
  for (int column = 0; column <= box.width(); ++column) {
    const Vec top{box.low.x + column, box.high.y};
    sketch.fittings.arrows.push_back({top + Vec{0, 1.05}, top + Vec{0, 0.62}});
  }
}

Sketch crossed_square(int side, int diagonal) {
  Sketch sketch{.surface = Surface::stations, .room = 0.72, .construct = construct_crossed_square};
  const Vec middle{side / 2.0, side / 2.0};
  const auto add = [&](Vec place, double width) {
    sketch.points.push_back(place);
    sketch.cells.push_back(Cell::oblong(place, {width, width}, width / 2));
  };
  for (const double turn : {0, 90, 180, 270}) {
    const Vec corner = middle - middle.turned(turn);
    const Vec along = Vec{1, 0}.turned(turn);
    sketch.lines.push_back({corner, corner + along * side});
    if (turn < 180) sketch.lines.push_back({corner, middle * 2 - corner});
    for (int i = 0; i < side; ++i) add(corner + along * i, i == 0 ? 0.98 : 0.72);
    for (int i = 1; 2 * i < diagonal; ++i)
      add(corner + (middle - corner) * (2.0 * i / diagonal), 0.72);
  }
  add(middle, 1.1);
  return sketch;
}

Sketch squares(int columns, int rows, Squares kind, bool turned) {
  Sketch sketch = squares(full_mask(columns, rows));
  for (Cell& cell : sketch.cells) cell.dark = kind != Squares::plain && is_even(cell.center());
  if (kind == Squares::dark_only) {
    std::erase_if(sketch.points, [](Vec place) { return !is_even(place); });
    sketch.lines.clear();
    sketch.diagonals.clear();
    for (const Vec step : {Vec{1, 1}, Vec{1, -1}}) sketch.join(step);
  }
  if (turned) sketch.turn(45);
  return sketch;
}

}  // namespace boardprint
