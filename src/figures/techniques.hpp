// Pictures of the few tricks with which any board can be drawn.
#pragma once

#include "figures/kit.hpp"

namespace boardprint {

enum class Technique {
  straight,
  corner,
  square,
  halves,
  creases,
  coin,
  spans,
  circle,
  six_marks,
  triangle
};

/// The keys of their words, in that order.
inline constexpr std::array technique_keys{"straight", "corner", "square", "halves",    "creases",
                                           "coin",     "spans",  "circle", "six-marks", "triangle"};

/// Three units wide to two high.
Frame technique_picture(const Kit& kit, Technique technique, Length width);

}  // namespace boardprint
