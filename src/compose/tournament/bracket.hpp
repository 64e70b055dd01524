// The lines of a knockout, along which each winner moves one column to the right.
#pragma once

#include <functional>

#include "figures/context.hpp"

namespace boardprint {

struct Bracket {
  int lines;  // at the left: a power of two
  /// Of each column, the winner's too; none if it is empty.
  Strings headings;
  /// What is printed on a line, in so much room.
  std::function<Frame(int column, int line, Size room)> words;
};

Frame bracket_figure(const DrawingContext& context, const Bracket& bracket, Size room);

}  // namespace boardprint
