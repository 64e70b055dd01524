#include "compose/leaf.hpp"

namespace boardprint {
namespace {

/// Room for the outer half of any line that runs along a leaf's edge.
constexpr Length half_a_line = 0.5_mm;

}  // namespace

Size leaf_area(const Paper& paper) {
  const Size reach = paper.printable().inset(half_a_line).size();
  return {reach.width / paper.correction.across, reach.height / paper.correction.along};
}

Frame mounted(Leaf leaf, const Paper& paper) {
  const Transform corrected{paper.correction.across, 0, 0, paper.correction.along,
                            paper.printable().inset(half_a_line).corner()};
  Frame page{leaf.sideways ? paper.size.turned() : paper.size};
  page.place(std::move(leaf.content),
             leaf.sideways ? Transform::turned(1, {paper.size.height, {}}) * corrected : corrected);
  return page;
}

}  // namespace boardprint
