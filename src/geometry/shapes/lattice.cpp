// Boards cut from a lattice of equal triangles.
#include <fmt/core.h>

#include "geometry/shapes.hpp"

namespace boardprint {
namespace {

constexpr Vec east{1, 0};
constexpr Vec northeast{0.5, std::numbers::sqrt3 / 2};

/// Three coordinates that sum to zero, one for each direction of line; `b` counts rows upward.
struct Cube {
  int a;
  int b;
  int c;

  int most() const { return std::max({a, b, c}); }
  int least() const { return std::min({a, b, c}); }
  Vec place() const { return east * a + northeast * b; }
};

template <class Test>
std::vector<Vec> places_where(int reach, Test test) {
  std::vector<Vec> places;
  for (int a = -reach; a <= reach; ++a) {
    for (int b = -reach; b <= reach; ++b) {
      const Cube cube{a, b, -a - b};
      if (test(cube)) places.push_back(cube.place());
    }
  }
  return places;
}

template <class Test>
Sketch lattice(Constructor construct, int reach, Test test) {
  Sketch sketch{.construct = construct};
  sketch.points = places_where(reach, test);
  for (const Vec step : {east, northeast, northeast - east}) sketch.join(step);
  return sketch;
}

}  // namespace

Sketch triangle(int rows) {
  return lattice(construct_triangle, rows,
                 [&](Cube cube) { return cube.a >= 0 && cube.b >= 0 && cube.c > -rows; });
}

Sketch hexagon(int side) {
  return lattice(construct_hexagon, side,
                 [&](Cube cube) { return cube.most() < side && cube.least() > -side; });
}

Sketch six_pointed_star(int tip_rows) {
  const auto in_star = [&](Cube cube) {
    return cube.most() <= tip_rows || cube.least() >= -tip_rows;
  };
  Sketch sketch = lattice(construct_six_pointed_star, 2 * tip_rows, in_star);
  const auto bottom_tip =
      places_where(2 * tip_rows, [&](Cube cube) { return in_star(cube) && cube.b < -tip_rows; });
  for (int tip = 0; tip < 6; ++tip) {
    auto& region = sketch.regions[fmt::format("tip-{}", tip + 1)];
    for (const Vec place : bottom_tip) region.push_back(place.turned(-60.0 * tip));
  }
  return sketch;
}

}  // namespace boardprint
