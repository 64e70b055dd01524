// What is special to backgammon's pictures: long points, stacks, the bar, dice and the way round.
#pragma once

#include "figures/position/painter.hpp"

namespace boardprint {

class BackgammonPainter final : public Painter {
 public:
  bool paints_its_cells() const override { return true; }
  bool puts_a_piece_on_a_point() const override { return false; }

  void paint_ground(const Easel& easel) const override;
  /// Each point's number for either player, and the two homes.
  void paint_labels(const Easel& easel) const override;
  /// A stack that is too tall shows its count on its top checker.
  void paint_position(const Easel& easel, const Position& position,
                      const PieceBox& box) const override;
  /// With room for any checkers that are borne off.
  Staging stage(const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture) const override;
  void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                  const std::optional<Rect>& clip) const override;
};

}  // namespace boardprint
