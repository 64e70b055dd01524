// A point for each pattern that the move completes. One with an inside is claimed with a piece.
#pragma once

#include "families/composed/mechanisms/patterns.hpp"

namespace boardprint {

struct Score {
  Patterns patterns;

  bool apply(const Scene& after, Move& move, Moves& /*more*/) const {
    const int earlier = move.gain;
    for (const Pattern& pattern : patterns.all) {
      const auto is_in_it = [&](Point point) { return contains(pattern.points, point); };
      if (!any_of(landings(move), is_in_it) ||
          !patterns.is_complete(after, pattern, after.position.mover))
        continue;
      ++move.gain;
      if (pattern.inside != no_point) {
        move.claims.push_back(pattern.inside);
      } else if (move.action == Action::place && after.board.surface() != Surface::edges) {
        move.scored_rows.push_back({pattern.points.front(), pattern.points.back()});
      }
    }
    return move.gain > earlier;
  }
};

}  // namespace boardprint
