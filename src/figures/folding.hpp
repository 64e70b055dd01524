// How a sheet becomes a pocket book, in four small pictures.
#pragma once

#include "figures/kit.hpp"

namespace boardprint {

constexpr int folding_steps = 4;

/// Three units wide to two high.
Frame folding_picture(const Kit& kit, int step, Length width);

}  // namespace boardprint
