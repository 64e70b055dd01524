#include "compose/flow.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "frame/mirror.hpp"

namespace boardprint {
namespace {

/// Of a space, as a share of itself.
constexpr double most_stretch = 1.1;

/// The first words of the innermost node that fills the frame.
std::string name_of(const Frame& frame) {
  for (const Frame::Item& item : frame.items) {
    const auto* inset = std::get_if<Inset>(&item);
    if (std::string name = inset != nullptr ? name_of(*inset->frame) : ""; !name.empty())
      return name;
  }
  if (!frame.tag || !frame.tag->source) return {};
  Strings words = words_of(frame.tag->source->heading + " " + frame.tag->source->text);
  words.resize(std::min<std::size_t>(words.size(), 8));
  return join(words, " ");
}

}  // namespace

Flow::Flow(Blocks blocks, Grid grid) : blocks_(std::move(blocks)), grid_(std::move(grid)) {
  add_units(0, count_of(blocks_), Break::reluctant);
}

/// What would take most of a column is parted where it is reluctant to be, and what would take more
/// than all of it, anywhere.
void Flow::add_units(int first, int end, Break weakest_kept) {
  for (int next = first; first < end; first = next) {
    Unit unit{first, 0, blocks_[first].space, blocks_[first].frame->height()};
    for (next = first + 1; next < end && blocks_[next].before >= weakest_kept &&
                           blocks_[next].is_band == blocks_[first].is_band;
         ++next) {
      unit.inner_space += blocks_[next].space;
      unit.height += blocks_[next].space + blocks_[next].frame->height();
    }
    unit.end = next;
    // Columns and bands need more air between them than two lines do.
    if (first > 0 && blocks_[first].is_band != blocks_[first - 1].is_band)
      unit.space = std::max(unit.space, grid_.gutter * 0.45);
    if (weakest_kept == Break::reluctant && unit.height > grid_.page.height * 0.75) {
      add_units(first, next, Break::never);
    } else if (unit.height <= grid_.page.height) {
      units_.push_back(unit);
    } else if (next - first > 1) {
      add_units(first, next - 1, weakest_kept);
      add_units(next - 1, next, weakest_kept);
    } else {
      throw Error(fmt::format("\"{}\" does not fit on one page", name_of(*blocks_[first].frame)),
                  "Use larger paper, or shorten it.");
    }
  }
}

SharedFrame Flow::head_of(int unit, int resumed) const {
  const Block& block = blocks_[units_[unit].first];
  const bool is_wanted = block.head_again && (block.needs_head || unit == resumed);
  return is_wanted && block.head_again->height() + units_[unit].height <= grid_.page.height
             ? block.head_again
             : nullptr;
}

Length Flow::head_height(int unit, int resumed) const {
  const SharedFrame head = head_of(unit, resumed);
  return head ? head->height() : Length{};
}

Length Flow::height_of(const FlowRow& row, int column, double stretch) const {
  const int first = row.cuts[column];
  const int end = row.cuts[column + 1];
  Length height = first < end ? head_height(first, row.resumed) : Length{};
  for (int i = first; i < end; ++i) {
    height += units_[i].height + units_[i].inner_space * stretch;
    if (i > first) height += units_[i].space * (1 + stretch);
  }
  return height;
}

Length Flow::height_of(const FlowRow& row, double stretch) const {
  Length tallest;
  for (int i = 0; i + 1 < count_of(row.cuts); ++i) {
    tallest = std::max(tallest, height_of(row, i, stretch));
  }
  return tallest;
}

/// Each column takes all that it can.
std::vector<int> Flow::cuts_within(int first, int end, Length height, int resumed) const {
  std::vector<int> cuts{first};
  for (int column = 0; column < (is_band(first) ? 1 : grid_.columns); ++column) {
    int next = cuts.back();
    for (Length used; next < end; ++next) {
      used += units_[next].height +
              (next > cuts.back() ? units_[next].space : head_height(next, resumed));
      if (used > height + negligible) break;
    }
    cuts.push_back(next);
  }
  return cuts;
}

FlowPage Flow::next_page(int& unit, Length height, bool ends_paragraph, bool resumes) const {
  FlowPage page;
  const int resumed = resumes ? unit : -1;
  for (Length top; unit < count_of(units_);) {
    int end = unit;
    while (end < count_of(units_) && is_band(end) == is_band(unit)) ++end;
    const Length space = page.rows.empty() ? Length{} : units_[unit].space;
    FlowRow row{cuts_within(unit, end, height - top - space, resumed), {}, resumed};
    int last = row.cuts.back();
    while (ends_paragraph && last > unit && last < end && continues(last)) --last;
    row.cuts = cuts_within(unit, last, height - top - space, resumed);
    if (last == unit) break;
    // The least height that holds the same units levels the columns.
    for (Length low, high = height_of(row, 0); row.cuts.size() > 2 && high - low > 1_mm;) {
      std::vector<int> cuts = cuts_within(unit, last, (low + high) / 2, resumed);
      (cuts.back() == last ? high : low) = (low + high) / 2;
      if (cuts.back() == last) row.cuts = std::move(cuts);
    }
    row.height = height_of(row, 0);
    top += space + row.height;
    Length shortest = row.height;
    for (int i = 0; i + 1 < count_of(row.cuts); ++i)
      shortest = std::min(shortest, height_of(row, i, 0));
    page.height = top;
    page.has_an_empty_column |= !is_band(unit) && grid_.columns > 1 &&
                                (row.cuts.size() == 2 || shortest < row.height * 0.3);
    page.continues_a_band |= is_band(unit) && head_of(unit, -1) != nullptr;
    page.filled += space + (row.height + shortest * 2) / 3;
    page.rows.push_back(std::move(row));
    unit = last;
    if (last < end) break;
  }
  page.end = unit > 0 ? units_[unit - 1].end : 0;
  return page;
}

int Flow::pages_needed() const {
  int pages = 0;
  for (int unit = 0; unit < count_of(units_); ++pages) next_page(unit, grid_.page.height);
  return pages;
}

std::optional<std::vector<FlowPage>> Flow::broken(std::span<const Length> heights,
                                                  int interrupted) const {
  std::vector<FlowPage> pages;
  pages.reserve(heights.size());
  int unit = 0;
  for (int page = 0; page < count_of(heights); ++page) {
    pages.push_back(next_page(unit, heights[page], page == interrupted || page + 1 == interrupted,
                              page == interrupted));
  }
  return unit == count_of(units_) ? std::optional(std::move(pages)) : std::nullopt;
}

int Flow::partings_in(std::span<const FlowPage> pages) const {
  return static_cast<int>(std::ranges::count_if(pages, [&](const FlowPage& page) {
    if (page.rows.empty() || page.end == count_of(blocks_)) return false;
    const Node* next = blocks_[page.end].illustrated;
    return next != nullptr && next == blocks_[page.end - 1].illustrated;
  }));
}

void Flow::draw_row(Frame& frame, const FlowRow& row, double stretch) const {
  const Length top =
      frame.height() + (frame.items.empty() ? Length{} : units_[row.cuts[0]].space * (1 + stretch));
  const Length height = height_of(row, stretch);
  for (int column = 0; column + 1 < count_of(row.cuts); ++column) {
    const int first = row.cuts[column];
    const int end = row.cuts[column + 1];
    if (first == end) continue;
    // A column that is nearly as long as the longest stretches on, to end level with it.
    const Length natural = height_of(row, column, 0);
    const double to_level =
        (height - natural) / std::max(negligible, height_of(row, column, 1) - natural);
    const double own = to_level < stretch + most_stretch ? to_level : stretch;
    Spot corner{(grid_.column_width() + grid_.gutter) * column, top};
    if (const SharedFrame head = head_of(first, row.resumed)) {
      frame.place(tagged(Meaning::ornament, head), corner);
      corner.y += head->height();
    }
    for (int i = units_[first].first; i < units_[end - 1].end; ++i) {
      if (i > units_[first].first) corner.y += blocks_[i].space * (1 + own);
      frame.place(blocks_[i].frame, corner);
      corner.y += blocks_[i].frame->height();
    }
  }
  frame.size.height = top + height;
}

Frame Flow::drawn(const FlowPage& page, Length height) const {
  const auto height_at = [&](double stretch) {
    Length all;
    for (const FlowRow& row : page.rows) {
      all += height_of(row, stretch);
      if (&row != page.rows.data()) all += units_[row.cuts[0]].space * (1 + stretch);
    }
    return all;
  };
  double stretch = most_stretch;
  while (stretch > 0 && height_at(stretch) > height) stretch = std::max(0.0, stretch - 0.05);
  Frame frame{{grid_.page.width, {}}};
  for (const FlowRow& row : page.rows) draw_row(frame, row, stretch);
  return grid_.is_mirrored ? mirrored(frame) : frame;
}

std::vector<Frame> Flow::in_pages() const {
  std::vector<Frame> pages;
  for (int unit = 0; unit < count_of(units_);) {
    pages.push_back(drawn(next_page(unit, grid_.page.height), {}));
  }
  return pages;
}

Frame Flow::in_one_piece() const {
  int unit = 0;
  return drawn(next_page(unit, Length::from_mm(1e9)), {});
}

}  // namespace boardprint
