// A die to cut out and fold.
#pragma once

#include "figures/context.hpp"

namespace boardprint {

/// A cube's net with tabs, whose opposite faces add up to seven.
Frame die_net(const DrawingContext& context, Length side);

}  // namespace boardprint
