// The small pictures on pieces that are more than a disc.
#pragma once

#include "catalog/layout.hpp"
#include "frame/path.hpp"

namespace boardprint {

struct Emblem {
  Path body;
  Path details;  // cut out of the body
};

/// Sized for a disc of `radius` about the origin. Empty for a look that has no emblem.
Emblem emblem_of(Look look, Length radius);

}  // namespace boardprint
