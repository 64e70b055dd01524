// The signs that go under the pieces: winning rows and chains, and arrows that keep to a curve.
#pragma once

#include "catalog/examples/illustration.hpp"
#include "figures/board/view.hpp"
#include "figures/context.hpp"

namespace boardprint {

void draw_underlay(Frame& frame, const DrawingContext& context, const Board& board,
                   const Illustration& picture, const View& view);

}  // namespace boardprint
