// A table for everyone to play everyone.
#pragma once

#include "figures/context.hpp"
#include "tournament/schedule.hpp"

namespace boardprint {

/// In several parts if one would outgrow `room`. A cell that has room for it names the round
/// of its game.
std::vector<Frame> results_tables(const DrawingContext& context, const Pool& pool,
                                  const Strings& names, Size room);

}  // namespace boardprint
