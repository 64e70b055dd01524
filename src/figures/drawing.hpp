// The numbered pictures that show how to draw a board: new lines bold, and earlier ones light.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "figures/view.hpp"
#include "geometry/construction.hpp"

namespace boardprint {

struct StepPicture {
  Frame picture;
  std::string sentence;
};

/// The generator's steps, then points, shading and marks, and last a count and the set-up.
/// Every picture has the same size, which fits `room`.
std::vector<StepPicture> drawing_steps(const Kit& kit, const Equipment& equipment, Size room);

/// Draws one step's lines and guides, boldly if it is the newest.
void draw_step(Frame& frame, const Kit& kit, const DrawingStep& step, const View& view,
               bool is_new);

}  // namespace boardprint
