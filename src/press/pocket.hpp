// Eight small pages on one side of a sheet, which folds with one cut into a book.
#pragma once

#include <span>

#include "frame/frame.hpp"
#include "paper/paper.hpp"

namespace boardprint {

constexpr int pocket_pages = 8;

/// What every page may fill, clear of the folds and within the printer's reach.
Size pocket_page_size(const Paper& paper);

/// The sheet lies on its side. It has ticks for its folds, and a heavy line for the cut.
Frame pocket_sheet(std::span<const Frame, pocket_pages> pages, const Paper& paper, Color ink);

}  // namespace boardprint
