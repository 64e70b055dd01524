// What content is cut into for a column of a given width: lines, rows of pictures, headings.
#pragma once

#include <map>

#include "content/node.hpp"
#include "figures/context.hpp"

namespace boardprint {

/// Whether a column may end just before a block.
enum class Break { allowed, reluctant, never };

struct Block {
  SharedFrame frame;
  Length space;  // above it; it vanishes at the top of a column, and may stretch
  Break before = Break::allowed;
  bool is_band = false;    // it runs across all the columns
  bool continues = false;  // a run of pictures, as a line with no space continues its paragraph
  /// What stands above it where it resumes the text under a board, or if it `needs_head`, at the
  /// top of any column.
  SharedFrame head_again;
  bool needs_head = false;
  /// The paragraph or gallery that it is part of, if that has pictures.
  const Node* illustrated = nullptr;
};

using Blocks = std::vector<Block>;

/// For the paragraphs and galleries whose pictures are larger than the rest.
using Zooms = std::map<const Node*, double>;

/// Where blocks are going.
struct Column {
  DrawingContext context;
  Size size;
  double zoom = 1;       // of the pictures
  std::string language;  // of the text
  const Zooms* own_zooms = nullptr;

  Length width() const { return size.width; }
  Length line() const { return context.type().body.leading; }

  TextStyle body() const {
    TextStyle style = context.type().body;
    style.language = language;
    style.hyphenates = true;
    return style;
  }

  Column draft() const { return {context.draft(), size, zoom, language, own_zooms}; }
};

/// With each other and with what stands before them, unless that would take most of a column.
inline Blocks kept_together(Blocks blocks) {
  for (Block& block : blocks) block.before = std::max(block.before, Break::reluctant);
  return blocks;
}

/// One under another.
inline Frame stacked(const Blocks& blocks) {
  Frame frame;
  for (const Block& block : blocks) frame.stack(block.frame, block.space);
  return frame;
}

}  // namespace boardprint
