#include "rules/army.hpp"

namespace boardprint {

Army::Army(int players, std::vector<PieceKind> kinds, const BySide<int>& forward)
    : players_(players), kinds_(std::move(kinds)), forward_(forward) {
  sides_.fill(no_side);
  for (const PieceKind& kind : kinds_) sides_[static_cast<unsigned char>(kind.letter)] = kind.side;
}

int Army::strength(const Position& position, Side side) const {
  int count = position.hand[side];
  for (Point point = 0; point < std::ssize(position.cells); ++point) {
    if (side_of(position.cells[point]) == side) count += position.height(point);
  }
  return count;
}

}  // namespace boardprint
