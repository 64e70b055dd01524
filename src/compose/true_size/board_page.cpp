#include "compose/true_size/board_page.hpp"

#include "compose/true_size/poster.hpp"
#include "content/boards.hpp"
#include "content/descriptions.hpp"
#include "content/facts.hpp"
#include "figures/board/play_board.hpp"
#include "figures/mat/fit.hpp"
#include "figures/mat/mat.hpp"

namespace boardprint {
namespace {

PosterWords words_of_board(const DrawingContext& context, const Layout& layout,
                           const Variant& variant, const BoardSize& size) {
  return {full_name(layout, variant), variant.aim,
          fitting_pieces(context.design, variant.equipment, size.piece)};
}

/// The words under a board depend on its size, and take room from it. To set them for every size
/// tried would be slow, so they are set only for each size that the room so far allows.
BoardSize filling(const DrawingContext& context, const Layout& layout, const Variant& variant,
                  Size area) {
  const Board& board = variant.equipment.board();
  for (BoardSize size = largest_size(board, area);;) {
    const BoardSize allowed =
        largest_size(board, room_on(context, words_of_board(context, layout, variant, size), area));
    if (allowed.pitch.across >= size.pitch.across) return size;
    size = allowed;
  }
}

}  // namespace

BoardSize play_size(const DrawingContext& context, const Layout& layout, const Variant& variant,
                    const Sizing& sizing, Size area) {
  const Board& board = variant.equipment.board();
  if (!sizing.is_given()) {
    const BoardSize upright = filling(context, layout, variant, area);
    const BoardSize sideways = filling(context, layout, variant, area.turned());
    const bool is_sideways = sideways.pitch.across > upright.pitch.across;
    const BoardSize& size = is_sideways ? sideways : upright;
    return leaving_room_for(context, context.design.regions.board_border, variant.equipment, size,
                            room_on(context, words_of_board(context, layout, variant, size),
                                    is_sideways ? area.turned() : area));
  }
  return choose_size(board, sizing, area, [&](const BoardSize& size) {
    return sheets_for(context, words_of_board(context, layout, variant, size),
                      play_view(board, size).size(), area);
  });
}

TrueSizePages board_sheets(const DrawingContext& context, const Layout& layout,
                           const Variant& variant, const BoardSize& size, Size area,
                           bool keeps_border) {
  const PosterWords words = words_of_board(context, layout, variant, size);
  const View view = play_view(variant.equipment.board(), size);
  refuse_if_absurd(context, words, view.size(), area);
  Frame figure = matted_board(context, {&variant.equipment}, size,
                              keeps_border ? whole_mat(context, context.design.regions.board_border,
                                                       variant.equipment, size)
                                           : room_around(context, words, view.size(), area));
  figure.tag = tag_of(Meaning::figure, board_in_words(context.design, variant, words.name));
  std::vector<Spot> spots = landmarks(context, variant.equipment, view);
  const Spot corner = Rect::at({}, figure.size).centering(view.size());
  for (Spot& spot : spots) spot = spot + corner;
  return poster_sheets(context, {words, std::move(figure), std::move(spots)}, area);
}

}  // namespace boardprint
