// How a game's positions and moves are drawn. Each family changes what it does differently.
#pragma once

#include "figures/board/view.hpp"
#include "figures/position/piece_art.hpp"

namespace boardprint {

/// Round a board, for the names of its points.
struct LabelRoom {
  Length left;
  Length below;
  Length above;
};

/// What one picture shows, before it has a size.
struct Staging {
  Bounds window;  // round the points that are shown
  Bounds area;    // and a little more, for pieces and for lines that go on
  LabelRoom label_room;
  Frame foot;             // under it, such as a score
  double squash = 1;      // of the spaces up the board, against those across it
  double roominess = 1;   // how much more than the usual pitch it needs
  bool has_signs = true;  // on its squares
  double reduction =
      1;  // for a picture that only shows the way, and need not be read point by point
};

/// What all of a painter's work is drawn on, and with.
struct Easel {
  Frame& frame;
  const DrawingContext& context;
  const Equipment& equipment;
  const View& view;

  const Board& board() const { return equipment.board(); }
  Spot at(Point point) const { return view(board().place(point)); }
};

/// As it stands, for one piece on each point.
class Painter {
 public:
  virtual ~Painter() = default;

  /// And so they need no texture under them.
  virtual bool paints_its_cells() const { return false; }
  /// Not so where pieces are lines, or stand in stacks, heaps or yards.
  virtual bool puts_a_piece_on_a_point() const { return true; }

  /// What every picture of the board has, under its lines.
  virtual void paint_ground(const Easel& /*easel*/) const {}

  /// What shows the way on a board that is played on, as plain shapes that a laser can follow.
  virtual void paint_signposts(const Easel& /*easel*/) const {}
  /// What only a printed one has.
  virtual void paint_labels(const Easel& /*easel*/) const {}
  /// Places beside the points where single pieces wait, and that need holes if the points have
  /// them.
  virtual std::vector<Vec> waiting_places() const { return {}; }
  virtual void paint_position(const Easel& easel, const Position& position,
                              const PieceBox& box) const;

  virtual Staging stage(const DrawingContext& context, const Equipment& equipment,
                        const Illustration& picture) const;
  /// The pieces of a picture and all that happens to them. `clip` is for a board that is cropped.
  virtual void paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                          const std::optional<Rect>& clip) const;
};

const Painter& painter_of(const Equipment& equipment);

/// On its points, and not along its edges. Round a circle, columns stand too close to be labeled.
bool bears_its_names(const Board& board);

/// The least box that holds the points within `limit`.
Bounds points_within(const Board& board, const Bounds& limit);

}  // namespace boardprint
