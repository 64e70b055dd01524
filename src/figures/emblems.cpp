#include "figures/emblems.hpp"

#include <sstream>

namespace boardprint {
namespace {

/// Reads the M, L, C and Z of SVG's paths, drawn on a disc of radius 50.
Path outline(const char* commands, Length radius) {
  std::istringstream words(commands);
  const auto spot = [&] {
    double x = 0;
    double y = 0;
    words >> x >> y;
    return Spot{radius * (x / 50), radius * (y / 50)};
  };
  Path path;
  for (char verb = 0; words >> verb;) {
    if (verb == 'M') path.move_to(spot());
    if (verb == 'L') path.line_to(spot());
    if (verb == 'Z') path.close();
    if (verb != 'C') continue;
    const std::array spots{spot(), spot(), spot()};
    path.curve_to(spots[0], spots[1], spots[2]);
  }
  return path;
}

constexpr const char* fox_head =
    "M 0 39 C -5 39 -7 34 -10 29 C -15 21 -28 18 -39 7 L -30 -1 C -33 -12 -32 -24 -28 -34 "
    "C -20 -31 -13 -24 -9 -17 C -3 -19 3 -19 9 -17 C 13 -24 20 -31 28 -34 C 32 -24 33 -12 30 -1 "
    "L 39 7 C 28 18 15 21 10 29 C 7 34 5 39 0 39 Z";
constexpr const char* fox_face =
    "M -21 1 C -14 0 -9 5 -7 12 C -14 12 -19 8 -21 1 Z M 21 1 C 14 0 9 5 7 12 C 14 12 19 8 21 1 Z "
    "M -25 -26 C -20 -23 -17 -19 -15 -14 L -25 -7 C -27 -13 -26 -20 -25 -26 Z "
    "M 25 -26 C 20 -23 17 -19 15 -14 L 25 -7 C 27 -13 26 -20 25 -26 Z "
    "M -5 28 C -2 26 2 26 5 28 C 5 32 2 35 0 35 C -2 35 -5 32 -5 28 Z";

constexpr const char* goose_body =
    "M -31 -21 L -21 -27 C -19 -35 -7 -35 -6 -25 C -5 -17 -12 -9 -9 -2 C 0 -7 13 -5 21 -1 "
    "C 26 0 31 -3 35 -7 C 35 7 27 19 9 22 L 6 23 L 6 31 L 8 34 L -7 34 L 2 29 L 2 23 "
    "C -13 24 -24 17 -23 4 C -22 -5 -14 -13 -16 -20 C -19 -20 -25 -20 -31 -21 Z";
constexpr const char* goose_wing =
    "M -9 6 C -4 13 12 13 24 4 C 15 19 -6 20 -9 6 Z "
    "M -16 -27 C -16 -29.5 -12.5 -29.5 -12.5 -27 C -12.5 -24.5 -16 -24.5 -16 -27 Z";

constexpr const char* hound_head =
    "M -37 -7 C -30 -9 -22 -10 -16 -13 C -12 -24 0 -29 11 -26 C 22 -23 26 -12 27 -1 "
    "C 28 8 30 14 32 19 C 26 28 16 33 6 34 C 5 25 1 16 -5 12 C -14 14 -27 13 -33 7 "
    "C -37 3 -39 -3 -37 -7 Z";
constexpr const char* hound_face =
    "M 7 -19 C 0 -8 0 8 9 16 C 17 19 24 7 22 -7 C 20 5 16 13 11 11 C 5 5 4 -8 7 -19 Z "
    "M -12 -11 C -11 -16 -5 -16 -4 -12 C -6 -8 -10 -8 -12 -11 Z "
    "M -33 4 C -26 6 -19 5 -13 2 C -18 8 -26 9 -32 6 Z";

constexpr const char* crown = "M -25 22 L -33 -17 L -15 -1 L 0 -29 L 15 -1 L 33 -17 L 25 22 Z";

}  // namespace

Emblem emblem_of(Look look, Length radius) {
  const auto both = [&](const char* body, const char* details) {
    return Emblem{outline(body, radius), outline(details, radius)};
  };
  switch (look) {
    case Look::fox: return both(fox_head, fox_face);
    case Look::goose: return both(goose_body, goose_wing);
    case Look::hound: return both(hound_head, hound_face);
    case Look::crown: return both(crown, "");
    default: return {};
  }
}

}  // namespace boardprint
