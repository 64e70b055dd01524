// A puzzle's ratings as a flight of steps, with the best result at the top.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"

namespace boardprint {

Frame ladder_figure(const Kit& kit, const Ladder& ladder, Length width);

}  // namespace boardprint
