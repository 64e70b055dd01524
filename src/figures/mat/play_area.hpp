// The part of a mat that belongs to the game, which all ornament must keep clear of.
#pragma once

#include "content/drawing.hpp"
#include "figures/board/board_size.hpp"
#include "figures/context.hpp"

namespace boardprint {

/// How far a border keeps from a board's outermost lines.
struct Clearance {
  Length least;
  Length wanted;  // so that no piece overhangs the border
};

Clearance clearance_of(const DrawingContext& context, const Equipment& equipment,
                       const BoardSize& size);

/// From the outermost line to the outermost line.
Size core_size(const Board& board, Pitch pitch);

/// Its middle is the origin.
class PlayArea {
 public:
  PlayArea(const DrawingContext& context, const BoardDrawing& drawing, const BoardSize& size);

  Spot spot_of(Vec place) const { return view_(place) - view_(board_.bounds().center()); }
  bool is_in_a_cell(Spot spot) const;
  /// To the edge of the nearest line, or to the nearest point.
  Length distance_from(Spot spot) const;
  /// Zero inside the hull.
  Length distance_beyond_hull(Spot spot) const;
  /// Whether it is within `gap` of any point's dot, hole, start mark, ring or name.
  bool is_at_a_mark(Spot spot, Length gap) const;

  const Board& board() const { return board_; }
  const std::vector<Spot>& hull() const { return hull_; }
  Path lines() const;
  Pitch pitch() const { return view_.pitch; }

 private:
  const Board& board_;
  View view_;
  std::vector<std::pair<Spot, Spot>> lines_;
  std::vector<Spot> points_;                    // on the lines
  std::vector<std::pair<Spot, Length>> marks_;  // with their radii
  std::vector<Spot> hull_;
};

}  // namespace boardprint
