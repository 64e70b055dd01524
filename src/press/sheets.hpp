// From a book's pages in reading order to the sides of sheets, in the order that a printer takes
// them.
#pragma once

#include "frame/frame.hpp"
#include "paper/binding.hpp"

namespace boardprint {

enum class Duplex { long_edge, short_edge, manual, off };

/// Fills in the document's pages, their labels, its outline, and the flip that it asks the printer
/// for. The pages must fill whole sheets. Each back is moved by `offset`, as it is read.
void impose(Document& document, std::vector<Frame> pages, Binding binding, Duplex duplex,
            Spot offset = {});

}  // namespace boardprint
