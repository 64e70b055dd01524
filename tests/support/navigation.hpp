// A finished PDF's links, bookmarks and labels, as qpdf reads them.
#pragma once

#include "geometry/plane.hpp"
#include "support/shell.hpp"

namespace boardprint::test {

/// Pages count from 1.
struct Navigation {
  struct Jump {
    int page;
    Rect box;
    int target;
  };
  std::vector<Jump> links;
  std::vector<std::pair<std::string, int>> bookmarks;
  Strings labels;
};

Navigation navigation_in(const Scratch& scratch, const std::string& pdf);

}  // namespace boardprint::test
