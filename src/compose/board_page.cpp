#include "compose/board_page.hpp"

#include "compose/opening.hpp"
#include "compose/scale_check.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

PosterWords words_of_board(const Kit& kit, const Layout& layout, const Variant& variant,
                           const BoardSize& size) {
  return {full_name(layout, variant), variant.aim, fitting_pieces(kit.design, size.piece)};
}

}  // namespace

std::string fitting_pieces(const Template& design, Length widest) {
  const std::string things = things_that_fit(widest);
  const Length rounded = Length::from_mm(std::floor(widest.mm() * 10 + 0.001) / 10);
  return design.say(things.empty() ? "fits-tiny" : "fits",
                    {{"width", in_mm(rounded)}, {"things", things}});
}

BoardSize play_size(const Kit& kit, const Layout& layout, const Variant& variant,
                    const Sizing& sizing, Size area) {
  const Board& board = variant.equipment.board();
  return choose_size(board, sizing, area, [&](const BoardSize& size) {
    return sheets_for(kit, words_of_board(kit, layout, variant, size),
                      play_view(board, size).size(), area, sizing.is_given());
  });
}

BoardSize upright_play_size(const Kit& kit, const Layout& layout, const Variant& variant,
                            Size area) {
  const Board& board = variant.equipment.board();
  return choose_size(board, {}, area, [&](const BoardSize& size) {
    const PosterWords words = words_of_board(kit, layout, variant, size);
    return scale_check(kit, area, words.name, words.reminder, words.footnote)
                   .room.size()
                   .holds(play_view(board, size).size())
               ? 1
               : 2;
  });
}

Leaves board_leaves(const Kit& kit, const Layout& layout, const Variant& variant,
                    const BoardSize& size, Size area) {
  const PosterWords words = words_of_board(kit, layout, variant, size);
  const View view = play_view(variant.equipment.board(), size);
  refuse_if_absurd(kit, words, view.size(), area);
  return poster_leaves(
      kit, {words, play_board(kit, variant.equipment, size), landmarks(kit, variant.rules(), view)},
      area);
}

}  // namespace boardprint
