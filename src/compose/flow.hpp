// Breaks a run of blocks into the columns and bands of pages.
#pragma once

#include <span>

#include "compose/blocks/blocks.hpp"

namespace boardprint {

/// Bands, or one stretch of columns.
struct FlowRow {
  std::vector<int> cuts;  // among the units: where its first column starts, and where each ends
  Length height;
  int resumed = -1;  // the unit with which the text goes on after an interruption
};

struct FlowPage {
  std::vector<FlowRow> rows;
  Length filled;  // how far down it looks full, which a short column decides more than a long one
  Length height;
  bool has_an_empty_column = false;  // or one that is nearly so
  bool continues_a_band = false;
  int end = 0;  // how many blocks stand on it or before it
};

class Flow {
 public:
  /// A block that is taller than the page is an error.
  Flow(Blocks blocks, Grid grid);

  const Blocks& blocks() const { return blocks_; }
  int pages_needed() const;

  /// One page for each height, some of which may stay empty. None if the blocks do not fit. No
  /// paragraph runs onto or off the page `interrupted`, where something else comes between.
  std::optional<std::vector<FlowPage>> broken(std::span<const Length> heights,
                                              int interrupted = -1) const;

  /// How many of the pages end between a paragraph and its pictures, or among those.
  int partings_in(std::span<const FlowPage> pages) const;
  /// Its spaces stretch a little toward `height`. The frame ends with its last block.
  Frame drawn(const FlowPage& page, Length height) const;

  /// Each page as full as it can be.
  std::vector<Frame> in_pages() const;

  /// All the blocks on a page of any height.
  Frame in_one_piece() const;

 private:
  /// Blocks that stay together.
  struct Unit {
    int first;
    int end;
    Length space;
    Length height;
    Length inner_space;
  };

  void add_units(int first, int end, Break weakest_kept);
  bool is_band(int unit) const { return blocks_[units_[unit].first].is_band; }
  bool continues(int unit) const {
    return units_[unit].space == Length{} || blocks_[units_[unit].first].continues;
  }
  /// Null if nothing stands above the unit when it opens a column.
  SharedFrame head_of(int unit, int resumed) const;
  Length head_height(int unit, int resumed) const;
  Length height_of(const FlowRow& row, int column, double stretch) const;
  Length height_of(const FlowRow& row, double stretch) const;
  std::vector<int> cuts_within(int first, int end, Length height, int resumed) const;
  FlowPage next_page(int& unit, Length height, bool ends_paragraph = false,
                     bool resumes = false) const;
  void draw_row(Frame& frame, const FlowRow& row, double stretch) const;

  Blocks blocks_;
  Grid grid_;
  std::vector<Unit> units_;
};

}  // namespace boardprint
