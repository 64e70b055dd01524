#include "families/go/family.hpp"

#include "families/go/go.hpp"
#include "families/go/painter.hpp"

namespace boardprint {
namespace {

Equipment equip(const Library& /*library*/, const Value& layout, std::shared_ptr<const Board> board,
                const Locator& /*locator*/) {
  require_board(layout, board->surface() != Surface::long_points, "shape = \"go\"");
  const auto rules = std::make_shared<Go>(std::move(board));
  return {.rules = rules,
          .looks = plain_looks(rules->army()),
          .painter = std::make_shared<GoPainter>()};
}

}  // namespace

Family go_family() { return {"built-in", "go", {}, equip}; }

}  // namespace boardprint
