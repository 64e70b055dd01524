// Cuts any content into blocks for a page of columns.
#pragma once

#include "compose/blocks/block.hpp"

namespace boardprint {

/// A page's columns.
struct Grid {
  /// For text in the `language`, or else in the template's.
  Grid(const Template& design, Size area, const std::string& language = {});

  Size page;
  Length gutter;
  int columns;
  std::string language;
  bool is_mirrored;  // for a language that runs from the right

  Length column_width() const { return (page.width + gutter) / columns - gutter; }
};

/// The parts that the template names as bands are set across the page, and the rest in columns.
Blocks blocks_of(const DrawingContext& context, const Grid& grid, const Contents& parts,
                 double zoom, const Zooms& own_zooms = {});

}  // namespace boardprint
