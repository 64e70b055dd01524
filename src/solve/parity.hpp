// The coloring argument, which shows where the last peg of a solitaire cannot end.
//
// Letter the holes A, B and C so that every jump involves one of each. A jump then changes all
// three counts of pegs by one, so counts that are alike, both odd or both even, stay alike. A lone
// peg makes its letter the odd one out, and so that letter must be the odd one out all along.
#pragma once

#include "rules/rules.hpp"

namespace boardprint {

struct Coloring {
  std::string letters;  // one for each point
  std::array<int, 3> pegs{};

  /// The only letter on which a lone peg could end; none if the three counts are alike.
  std::optional<char> last_letter() const;
};

struct Parity {
  /// Only those that narrow the finishes down. If one rules out every hole, it stands alone.
  std::vector<Coloring> colorings;
  Points finishes;  // the holes that they leave open
};

/// Where there is more to the game than pegs that jump, it rules nothing out.
Parity parity_of(const Rules& rules, const Position& position);

}  // namespace boardprint
