// What an author draws on a point, or on the piece that stands there.
#pragma once

#include "geometry/board.hpp"

namespace boardprint {

struct Mark {
  enum class Kind { text, triangle, square, circle, cross };

  Point point;
  Kind kind = Kind::text;
  std::string text;
};

/// An arrow, or with both ends on one point, a ring.
struct Pointer {
  enum class Hue { plain, green, red, yellow, blue };

  Point from;
  Point to;
  Hue hue = Hue::plain;
};

}  // namespace boardprint
