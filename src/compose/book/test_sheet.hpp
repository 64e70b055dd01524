// One sheet that shows whether a printer turns its sheets the way that the book expects, and how
// far its backs lie from its fronts.
#pragma once

#include "figures/context.hpp"
#include "paper/binding.hpp"

namespace boardprint {

std::vector<Frame> duplex_test_pages(const DrawingContext& context, const PagePlan& plan,
                                     int count);

}  // namespace boardprint
