// Measures finished PDF files with programs that we did not write.
#pragma once

#include "geometry/plane.hpp"
#include "support/shell.hpp"

namespace boardprint::test {

struct DrawnLine {
  Spot from;
  Spot to;
  Length width;

  Length length() const { return (to - from).length(); }
};

/// Every straight stroke of one page, as MuPDF reads it.
std::vector<DrawnLine> lines_in(const Scratch& scratch, const std::string& pdf, int page = 1);

struct Ink {
  Size page;
  Rect box;  // round every pixel that is not white
};

/// One for each page, as MuPDF paints them, to the nearest quarter of a millimeter.
std::vector<Ink> ink_in(const Scratch& scratch, const std::string& pdf);

}  // namespace boardprint::test
