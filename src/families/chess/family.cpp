#include "families/chess/family.hpp"

#include "families/chess/chess.hpp"
#include "families/chess/moves.hpp"

namespace boardprint {
namespace {

Equipment equip(const Library& /*library*/, const Value& layout, std::shared_ptr<const Board> board,
                const Locator& /*locator*/) {
  require_board(layout,
                board->surface() == Surface::squares && board->row_lengths() == std::vector(8, 8),
                "a checkerboard of size 8, with play on all");
  Equipment equipment{std::make_shared<Chess>(std::move(board))};
  for (const PieceKind& kind : equipment.rules->army().kinds()) {
    equipment.looks[kind.letter].kind =
        chess_looks.at(chess::kinds.find(chess::kind_of(kind.letter)));
  }
  return equipment;
}

}  // namespace

Family chess_family() { return {"built-in", "chess", {}, equip}; }

}  // namespace boardprint
