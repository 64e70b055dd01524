// Draws a race: its track in the colors of the seats, and a move as its throw and its hops.
#pragma once

#include "families/race/race.hpp"
#include "figures/position/painter.hpp"

namespace boardprint::race {

class TrackPainter final : public Painter {
 public:
  explicit TrackPainter(std::shared_ptr<const Race> game) : game_(std::move(game)) {}

  bool paints_its_cells() const override { return true; }
  bool puts_a_piece_on_a_point() const override { return false; }

  // In paint_board.cpp.
  void paint_ground(const Easel& easel) const override;
  void paint_signposts(const Easel& easel) const override;
  void paint_labels(const Easel& easel) const override;
  std::vector<Vec> waiting_places() const override;

  // In paint_play.cpp and stage.cpp.
  void paint_position(const Easel& easel, const Position& position,
                      const PieceBox& box) const override;
  Staging stage(const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture) const override;
  void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                  const std::optional<Rect>& clip) const override;

 private:
  std::shared_ptr<const Race> game_;
};

}  // namespace boardprint::race
