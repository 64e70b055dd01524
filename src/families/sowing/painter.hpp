// Draws seeds in their pits, and a move as its hops from pit to pit.
#pragma once

#include "families/sowing/sowing.hpp"
#include "figures/position/painter.hpp"

namespace boardprint::sowing {

class PitPainter final : public Painter {
 public:
  explicit PitPainter(std::shared_ptr<const Sowing> game) : game_(std::move(game)) {}

  bool puts_a_piece_on_a_point() const override { return false; }

  /// Each store's label faces its owner.
  void paint_labels(const Easel& easel) const override;
  void paint_position(const Easel& easel, const Position& position,
                      const PieceBox& box) const override;
  Staging stage(const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture) const override;
  /// It shows the moment when the last seed has fallen, and nothing has yet been taken.
  void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                  const std::optional<Rect>& clip) const override;

 private:
  std::shared_ptr<const Sowing> game_;
};

}  // namespace boardprint::sowing
