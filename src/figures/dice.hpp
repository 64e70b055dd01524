// The face of a die.
#pragma once

#include "figures/kit.hpp"

namespace boardprint {

/// Drawn about the origin.
Path pips(int number, Length side);
Frame die_face(const Kit& kit, int number, Length side);

}  // namespace boardprint
