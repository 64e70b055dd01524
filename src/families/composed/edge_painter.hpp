// Draws the games whose pieces are lines: dark's are solid, and any other side's wavy.
#pragma once

#include "figures/position/painter.hpp"

namespace boardprint {

class EdgePainter final : public Painter {
 public:
  bool puts_a_piece_on_a_point() const override { return false; }

  /// A ring on each line that is shown, for a coin.
  void paint_labels(const Easel& easel) const override;
  void paint_position(const Easel& easel, const Position& position,
                      const PieceBox& box) const override;
  Staging stage(const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture) const override;
  void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                  const std::optional<Rect>& clip) const override;
};

}  // namespace boardprint
