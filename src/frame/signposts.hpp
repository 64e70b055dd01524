// Finds the anchors and links of a page, wherever in its insets they stand.
#pragma once

#include "frame/frame.hpp"

namespace boardprint {

struct Signposts {
  std::vector<Anchor> anchors;
  std::vector<Link> links;  // with their areas in the page's own space
};

Signposts signposts_in(const Frame& page);

}  // namespace boardprint
