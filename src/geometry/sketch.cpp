#include "geometry/sketch.hpp"

#include <set>

#include "base/containers.hpp"

namespace boardprint {

std::vector<Segment> Sketch::runs(Vec step) const {
  const auto key = [](Vec place) {
    return std::pair{std::lround(place.x * 1000), std::lround(place.y * 1000)};
  };
  std::set<std::pair<long, long>> places;
  for (const Vec point : points) places.insert(key(point));

  std::vector<Segment> found;
  for (const Vec first : points) {
    if (places.contains(key(first - step))) continue;
    int steps = 0;
    while (places.contains(key(first + step * (steps + 1)))) ++steps;
    if (steps > 0) found.push_back({first, first + step * steps});
  }
  return found;
}

void Sketch::join(Vec step) { append(lines, runs(step)); }

void Sketch::turn(double degrees) {
  for (Vec& point : points) point = point.turned(degrees);
  for (auto* segments : {&lines, &diagonals}) {
    for (Segment& line : *segments) line = {line.from.turned(degrees), line.to.turned(degrees)};
  }
  for (Cell& cell : cells) {
    for (Vec& corner : cell.corners) corner = corner.turned(degrees);
  }
  for (auto& [name, places] : regions) {
    for (Vec& place : places) place = place.turned(degrees);
  }
}

}  // namespace boardprint
