// The signs that go over the pieces, from the moves that the rules returned: ghosts, arrows,
// crosses and labels.
#pragma once

#include "catalog/layout/layout.hpp"
#include "figures/board/view.hpp"
#include "figures/context.hpp"

namespace boardprint {

void draw_action(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                 const Illustration& picture, const View& view);

}  // namespace boardprint
