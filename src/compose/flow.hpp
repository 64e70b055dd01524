// Breaks a run of blocks into pages: the fewest, and then the most evenly filled.
#pragma once

#include <vector>

#include "frame/frame.hpp"

namespace boardprint {

/// Whether a page may end just before a block.
enum class Break { allowed, reluctant, never };

struct Block {
  Frame frame;
  int lines_before = 0;  // of space, which vanishes at the top of a page
  Break before = Break::allowed;
  std::string name;  // for the message, should it fit no page
  Size spare;        // left blank at its bottom left
};

using Blocks = std::vector<Block>;

/// Every block starts on a whole `line`. A block taller than the page is an error.
std::vector<Frame> flow(const Blocks& blocks, Size page, Length line);

}  // namespace boardprint
