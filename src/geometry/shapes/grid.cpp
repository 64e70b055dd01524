// Boards on a square lattice: lines that meet, or cells.
#include "base/containers.hpp"
#include "geometry/shapes.hpp"

namespace boardprint {
namespace {

bool is_even(Vec place) { return std::lround(place.x + place.y) % 2 == 0; }

void add_diagonals(Sketch& sketch, Diagonals diagonals, Vec middle) {
  for (const Vec step : {Vec{1, 1}, Vec{1, -1}}) {
    for (const Segment& run : sketch.runs(step)) {
      if (diagonals == Diagonals::all || (diagonals == Diagonals::longest && run.holds(middle)) ||
          (diagonals == Diagonals::alternate && is_even(run.from))) {
        sketch.lines.push_back(run);
      }
    }
  }
}

}  // namespace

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

Sketch squares(int columns, int rows, Squares kind, bool turned) {
  Sketch sketch = grid(full_mask(columns, rows), Diagonals::none);
  sketch.surface = Surface::squares;
  for (const Vec center : sketch.points) {
    sketch.cells.push_back({{center + Vec{-0.5, -0.5}, center + Vec{0.5, -0.5},
                             center + Vec{0.5, 0.5}, center + Vec{-0.5, 0.5}},
                            kind != Squares::plain && is_even(center)});
  }
  if (kind == Squares::dark_only) {
    std::erase_if(sketch.points, [](Vec place) { return !is_even(place); });
    sketch.lines.clear();
  }
  auto& diagonals = kind == Squares::dark_only ? sketch.lines : sketch.diagonals;
  for (const Vec step : {Vec{1, 1}, Vec{1, -1}}) append(diagonals, sketch.runs(step));
  if (turned) sketch.turn(45);
  return sketch;
}

}  // namespace boardprint
