#include "compose/flow.hpp"

#include <fmt/core.h>

#include <limits>
#include <span>

#include "base/containers.hpp"
#include "base/error.hpp"

namespace boardprint {
namespace {

int lines_in(Length height, Length line) {
  // A block may lean a little into the space below it, rather than take a whole line more.
  return static_cast<int>(std::ceil(height / line - 0.15));
}

/// For each block, the first block of the page that ends just before it.
std::vector<int> best_starts(const Blocks& blocks, Size page, Length line) {
  constexpr double cost_of_a_page = 10;
  constexpr double cost_of_reluctance = 12;
  const int count = count_of(blocks);
  std::vector<double> cost(count + 1, std::numeric_limits<double>::infinity());
  std::vector<int> start(count + 1);
  cost[0] = 0;
  for (int first = 0; first < count; ++first) {
    if (std::isinf(cost[first]) || (first > 0 && blocks[first].before == Break::never)) continue;
    const double penalty =
        first > 0 && blocks[first].before == Break::reluctant ? cost_of_reluctance : 0;
    int used = -blocks[first].lines_before;
    for (int last = first; last < count; ++last) {
      used += blocks[last].lines_before;
      const double spare = 1 - (line * used + blocks[last].frame.height() - hair) / page.height;
      if (spare < 0) break;
      used += lines_in(blocks[last].frame.height(), line);
      // The last page may run short, though not so short as to look forgotten.
      const double gap = last + 1 == count ? std::max(0.0, spare - 0.35) : spare;
      const double total = cost[first] + penalty + cost_of_a_page + gap * gap;
      if (total >= cost[last + 1]) continue;
      cost[last + 1] = total;
      start[last + 1] = first;
    }
  }
  const auto stuck = std::find_if(cost.begin(), cost.end(), [](double c) { return std::isinf(c); });
  if (std::isinf(cost[count])) {
    throw Error(
        fmt::format("\"{}\" does not fit on one page", blocks[stuck - cost.begin() - 1].name),
        "Use larger paper, or split it into shorter sections.");
  }
  return start;
}

Frame fill_page(std::span<const Block> blocks, Size page, Length line) {
  const auto opens_gap = [&](const Block& block) {
    return &block != blocks.data() && block.before == Break::allowed && block.lines_before > 0;
  };
  int natural = -blocks.front().lines_before;
  for (const Block& block : blocks) {
    natural += block.lines_before + lines_in(block.frame.height(), line);
  }
  const double spare = page.height / line - natural;
  const auto gaps = static_cast<double>(std::count_if(blocks.begin(), blocks.end(), opens_gap));
  const int extra = spare > gaps + 0.15 ? 1 : 0;

  Frame frame;
  int used = -blocks.front().lines_before;
  for (const Block& block : blocks) {
    used += block.lines_before + (opens_gap(block) ? extra : 0);
    frame.place(block.frame, {{}, line * used});
    used += lines_in(block.frame.height(), line);
  }
  frame.size = {page.width, line * used};
  return frame;
}

}  // namespace

std::vector<Frame> flow(const Blocks& blocks, Size page, Length line) {
  const std::vector<int> start = best_starts(blocks, page, line);
  std::vector<Frame> pages;
  for (int end = count_of(blocks); end > 0; end = start[end]) {
    const auto on_page = std::span(blocks).subspan(start[end], end - start[end]);
    pages.push_back(fill_page(on_page, page, line));
  }
  std::reverse(pages.begin(), pages.end());
  return pages;
}

}  // namespace boardprint
