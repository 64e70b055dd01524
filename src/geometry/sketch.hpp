// What a generator hands over: places and the lines through them, in any order.
#pragma once

#include <array>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/construction.hpp"

namespace boardprint {

enum class Surface {
  dots,         // pieces stand where lines meet
  holes,        // the same, drawn as holes for pegs
  squares,      // pieces stand inside cells, and the lines of play are not drawn
  crossings,    // as dots, with nothing drawn where the lines meet
  long_points,  // triangles, on which pieces stack
  hexagons,     // as squares, with six sides
  pits,         // pieces lie in round hollows, and the lines of play are not drawn
  stations,     // pieces stand on circles, which the lines join
  edges,        // a piece is a line between two dots
};

enum class Naming {
  grid,            // column letter and row number, from the bottom left
  numbers,         // 1, 2, 3… from the bottom right, as checkers players count
  numbers_down,    // 1, 2, 3… from the top left, as they are read
  grid_without_i,  // as Go players name columns
  track,           // 1 to 24, clockwise from the bottom right
  given,           // by the sketch itself
  given_numbers,
};

/// A place in thousandths of a pitch, by which places can be sorted and looked up.
using PlaceKey = std::pair<long, long>;
inline PlaceKey place_key(Vec place) {
  return {std::lround(place.x * 1000), std::lround(place.y * 1000)};
}

/// A convex polygon, or an upright oblong with round corners.
struct Cell {
  std::vector<Vec> corners;
  bool dark = false;
  double rounding = 0;  // the radius of its corners

  static Cell oblong(Vec center, Vec size, double rounding = 0);
  Vec center() const;
  bool holds(Vec place) const;
  std::vector<Segment> sides() const;
};

/// A point that stands for a line.
struct Edge {
  Vec place;
  Segment line;
};

/// Edges that close a figure, such as a box.
struct Enclosure {
  std::vector<Vec> edges;
  std::optional<Vec> inside;  // the point where its owner's piece goes
};

struct NamedPlace {
  std::string name;
  Vec place;
};

/// What is drawn with a board, though nothing moves on it.
struct Fittings {
  std::vector<Segment> walls;   // heavy lines
  bool has_a_floor = false;     // the first wall, to which pieces fall
  std::vector<Segment> guides;  // faint ones
  std::vector<Segment> arrows;
  std::vector<Vec> dots;  // at the ends of edges
  std::vector<NamedPlace> letters;
  std::array<std::vector<std::vector<Vec>>, 2> banks;  // dark's borders, and light's
  std::vector<Cell> yards;                             // room for pieces beside the points
  std::vector<Vec> stores;  // by side: the points where its seeds are banked

  /// The side whose store is there, if one is.
  std::optional<int> owner_of_store(Vec place) const;
};

struct Sketch {
  Surface surface = Surface::dots;
  Naming naming = Naming::grid;
  std::vector<Vec> points;
  std::vector<Segment> lines;      // pieces move along these
  std::vector<Arc> curves;         // and along these
  std::vector<Arc> loops;          // each leads from the end of one line to the end of another
  std::vector<Segment> diagonals;  // not drawn, and used only by a rule that asks for them
  double slack = tolerance;        // how far from a line one of its points may lie
  std::vector<Cell> cells;
  std::map<std::string, std::vector<Vec>> regions;
  std::vector<Vec> standing_places;  // where they are not just the points
  std::vector<NamedPlace> names;     // a second one for a place is read, but never written
  std::vector<std::vector<Vec>> written_rows;  // of a position, if they are not those of the board
  std::vector<Edge> edges;
  std::vector<Enclosure> enclosures;
  Fittings fittings;
  std::optional<double> room;  // for a piece, if that is not the least space between points
  double turned_by = 0;
  Constructor construct = construct_freely;

  /// The longest unbroken runs of points that are `step` apart.
  std::vector<Segment> runs(Vec step) const;
  /// Adds those runs to the lines.
  void join(Vec step);
  void turn(double degrees);
};

}  // namespace boardprint
