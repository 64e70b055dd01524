#include "geometry/outline.hpp"

#include <map>

namespace boardprint {
namespace {

using Key = std::pair<long, long>;

Key key_of(Vec place) { return {std::lround(place.x * 1000), std::lround(place.y * 1000)}; }

Segment in_order(Segment segment) {
  if (key_of(segment.to) < key_of(segment.from)) std::swap(segment.from, segment.to);
  return segment;
}

std::vector<Segment> edges_shared_by(const std::vector<Cell>& cells, int most_cells) {
  std::map<Key, std::pair<Segment, int>> by_middle;
  for (const Cell& cell : cells) {
    for (std::size_t i = 0; i < cell.corners.size(); ++i) {
      const Segment edge{cell.corners[i], cell.corners[(i + 1) % cell.corners.size()]};
      auto& [kept, count] = by_middle[key_of(edge.from + edge.to)];
      kept = edge;
      ++count;
    }
  }
  std::vector<Segment> edges;
  for (const auto& [middle, found] : by_middle) {
    if (found.second <= most_cells) edges.push_back(found.first);
  }
  return joined(edges);
}

}  // namespace

std::vector<Segment> all_edges(const std::vector<Cell>& cells) { return edges_shared_by(cells, 2); }

std::vector<Segment> outer_edges(const std::vector<Cell>& cells) {
  return edges_shared_by(cells, 1);
}

std::vector<Segment> joined(const std::vector<Segment>& segments) {
  std::multimap<Key, Segment> by_start;
  for (const Segment& segment : segments)
    by_start.emplace(key_of(in_order(segment).from), in_order(segment));

  std::vector<Segment> strokes;
  std::map<std::pair<Key, Key>, std::size_t> open_ends;  // by place and direction
  for (const auto& [start, segment] : by_start) {
    const Vec along = segment.to - segment.from;
    const Key direction = key_of(along * (1 / along.length()));
    const auto continued = open_ends.extract({start, direction});
    const std::size_t index = continued ? continued.mapped() : strokes.size();
    if (!continued) strokes.push_back(segment);
    strokes[index].to = segment.to;
    open_ends[{key_of(segment.to), direction}] = index;
  }
  return strokes;
}

std::vector<Vec> hull_of(std::vector<Vec> places) {
  std::sort(places.begin(), places.end(), [](Vec a, Vec b) { return key_of(a) < key_of(b); });
  if (places.size() < 3) return places;
  std::vector<Vec> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = hull.size();
    for (const Vec place : places) {
      while (hull.size() >= kept + 2 &&
             (hull.back() - hull[hull.size() - 2]).cross(place - hull.back()) < tolerance) {
        hull.pop_back();
      }
      hull.push_back(place);
    }
    hull.pop_back();
    std::reverse(places.begin(), places.end());
  }
  return hull;
}

}  // namespace boardprint
