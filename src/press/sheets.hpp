// From a book's pages in reading order to the sides of sheets, in the order that a printer takes
// them.
#pragma once

#include "frame/frame.hpp"
#include "paper/binding.hpp"

namespace boardprint {

enum class Duplex { long_edge, short_edge, manual, off };

/// Fills in the document's pages, their labels, its outline, and the flip that it asks the printer
/// for. A stapled book has a multiple of four pages; any other that is two-sided, of two.
void impose(Document& document, std::vector<Frame> pages, Binding binding, Duplex duplex);

}  // namespace boardprint
