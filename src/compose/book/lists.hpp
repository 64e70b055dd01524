// The three ways to find a game: contents, chooser and index.
#pragma once

#include "compose/book/edition.hpp"

namespace boardprint {

struct Listed {
  std::string words;
  std::string anchor;  // none for a heading within the list
};

/// Down one column and then the next, in blocks that each fit a page.
Blocks list_blocks(const Edition& edition, const std::vector<Listed>& entries);

/// Games first and puzzles after, between `before` and `after`.
std::vector<Listed> contents_entries(const Edition& edition, const std::vector<Listed>& before,
                                     const std::vector<Listed>& after);
/// Every game under each of its names, from A to Z.
std::vector<Listed> index_entries(const Edition& edition);

/// A table by players, and then by how few pieces a game takes.
Blocks chooser_blocks(const Edition& edition);

}  // namespace boardprint
