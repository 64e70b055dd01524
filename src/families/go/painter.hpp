// What a finished game adds to its picture: the dead stones, the ground won, and the count.
#pragma once

#include "figures/position/painter.hpp"

namespace boardprint {

class GoPainter final : public Painter {
 public:
  Staging stage(const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture) const override;
  void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                  const std::optional<Rect>& clip) const override;
};

}  // namespace boardprint
