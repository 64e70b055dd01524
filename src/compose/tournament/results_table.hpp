// A table for everyone to play everyone.
#pragma once

#include "figures/context.hpp"
#include "tournament/schedule.hpp"

namespace boardprint {

/// In several parts if one would outgrow `room`. A cell that has room for it names the round
/// of its game.
std::vector<Frame> results_tables(const DrawingContext& context, const Pool& pool,
                                  const Strings& names, Size room);

/// In one part, however small that makes it, and with no names or rounds.
Frame blank_results_table(const DrawingContext& context, int players, Size room);

}  // namespace boardprint
