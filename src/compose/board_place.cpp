#include "compose/board_place.hpp"

#include "compose/blocks/text.hpp"
#include "content/boards.hpp"
#include "figures/board/play_board.hpp"
#include "figures/mat/fit.hpp"
#include "figures/mat/mat.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

/// How many points lie on each side of a table's bar.
constexpr double half_table = 6;

/// So much of the bar shows on each half, for its edge to be whole.
constexpr Length bar_edge = 0.35_mm;

Length title_height(const DrawingContext& context) { return context.type().heading.leading * 1.2; }

/// What fits the board, and its notes, in one paragraph.
Frame board_caption(const DrawingContext& context, const Node& board, const BoardSize& size,
                    const PageRoom& room, Length width) {
  Node words{.role = Role::note,
             .text = fitting_pieces(context.design, equipment_of(board), size.piece)};
  const bool has_counters = room.has_cutouts && !coins_will_serve(equipment_of(board), size);
  // Before the notes, which may speak of coins.
  if (!has_counters && room.has_back && size.piece < smallest_coin &&
      !is_played_with_seeds(equipment_of(board)))
    words.text += " " + context.design.say("no-coin-fits");
  for (const Content& note : board.children) words.text += " " + note->text;
  if (has_counters) {
    words.text += " " + context.design.say("counters-here");
    words.role = Role::reference;
    words.target = counters_id(board);
  }
  Frame frame{{width, 1.4_mm}};
  frame.stack(stacked(note_blocks({context, {width, room.text.height}}, words, {width})));
  return frame;
}

/// The binding is the bar, so each half lies against it.
std::vector<Frame> halves_of(const DrawingContext& context, const Node& board, const Frame& figure,
                             const BoardSize& size, const PageRoom& room) {
  const Length width = room.for_board().width;
  const Length half = (figure.width() - size.pitch.across) / 2 + bar_edge;
  std::vector<Frame> pages(2, Frame{{width, figure.height()}});
  pages[0].items.emplace_back(Anchor{board.id});
  pages[0].place(figure, Transform::moved({width - half, {}}),
                 Rect{-1_mm, -1_mm, half, figure.height() + 1_mm});
  pages[1].place(as_ornament(figure), Transform::moved({half - figure.width(), {}}),
                 Rect{figure.width() - half, -1_mm, figure.width() + 1_mm, figure.height() + 1_mm});
  pages[0].stack(board_caption(context, board, size, room, width));
  const Node bar{.role = Role::note, .text = context.design.say("binding-is-bar")};
  pages[1].stack(stacked(note_blocks({context, room.text}, bar, {width})), 1.5_mm);
  return pages;
}

}  // namespace

std::vector<BoardPlace> places_for(const DrawingContext& context, const Node& board,
                                   const PageRoom& room) {
  using Lie = BoardPlace::Lie;
  const Board& lines = equipment_of(board).board();
  const Size page = room.for_board();
  const auto largest = [&](Size area, Length caption_width, Length title) {
    const auto within = [&](Length words) {
      return largest_size(lines,
                          {area.width * room.scale, (area.height - title - words) * room.scale});
    };
    const auto words_at = [&](const BoardSize& size) {
      return board_caption(context.draft(), board, size, room, caption_width).height();
    };
    // A smaller board may have more to say, such as where its counters are.
    const Length words = words_at(within({}));
    const BoardSize size = within(words);
    const Length more = words_at(size);
    return more > words ? within(more) : size;
  };
  const BoardSize upright = largest(page, room.text.width, {});
  if (room.board_size) {
    const bool fits =
        play_view(lines, upright).size().holds(play_view(lines, *room.board_size).size());
    return fits ? std::vector{BoardPlace{Lie::upright, *room.board_size}}
                : std::vector<BoardPlace>{};
  }
  const Length wanted = context.design.regions.least_piece;
  if (upright.piece < wanted && room.in_spreads && room.lie_side_by_side &&
      lines.surface() == Surface::long_points) {
    // Its two halves need no room for the bar, and their points may be wider than the pieces.
    const Length along =
        std::min(largest({page.width * 2, page.height}, page.width, {}).pitch.along,
                 (page.width - 2_mm) / half_table);
    const Length across = std::min(along * 1.3, (page.width - 2_mm) / half_table);
    return {{Lie::across_spread, size_by_pitch(lines, {across, along})}};
  }
  const BoardSize turned = largest(page.turned(), page.height, title_height(context));
  // In large print, nothing would go under a low board anyway.
  const bool has_page_to_itself =
      context.design.is_large_print() && is_played_with_seeds(equipment_of(board));
  if ((upright.piece < smallest_coin && turned.piece >= smallest_coin) ||
      (has_page_to_itself && turned.piece > upright.piece))
    return {{Lie::turned, turned}};

  Length least = upright.piece >= wanted ? wanted : smallest_coin;
  if (upright.piece < least) least = upright.piece * 0.8;
  std::vector<BoardPlace> places;
  const Length step = 0.5_mm * std::ceil(upright.pitch.across * 0.025 / 0.5_mm);
  for (Length pitch = upright.pitch.across; pitch >= upright.pitch.across * 0.55; pitch -= step) {
    const BoardSize size = size_by_pitch(lines, Pitch::square(pitch));
    if (size.piece >= least - negligible) places.push_back({Lie::upright, size});
  }
  return places;
}

BoardPlace with_border(const DrawingContext& context, const Node& board, BoardPlace place,
                       const PageRoom& room, Length spare) {
  const Equipment& equipment = equipment_of(board);
  const Size page = room.for_board();
  const bool is_turned = place.lie == BoardPlace::Lie::turned;
  const Length words_width = is_turned ? page.height : room.text.width;
  const auto words = [&] {
    return board_caption(context.draft(), board, place.size, room, words_width).height();
  };
  const Length height =
      is_turned
          ? page.width - title_height(context)
          : play_view(equipment.board(), place.size).size().height / room.scale + words() + spare;
  const auto mat = [&] {
    Length width = is_turned ? page.height : page.width;
    if (place.lie == BoardPlace::Lie::across_spread) {
      width = width * 2 + place.size.pitch.across - bar_edge * 2;
    }
    return Size{width * room.scale, (height - words()) * room.scale};
  };
  if (!room.board_size) {
    place.size = leaving_room_for(context, context.design.regions.board_border, equipment,
                                  place.size, mat());
  }
  place.mat = mat();
  return place;
}

std::vector<Frame> placed_board(const DrawingContext& context, const Content& board,
                                const BoardPlace& place, const PageRoom& room) {
  const Size page = room.for_board();
  const auto& drawing = std::get<BoardDrawing>(board->drawing);
  Frame figure = place.mat ? matted_board(context, drawing, place.size, *place.mat)
                           : play_board(context, drawing, place.size);
  figure.tag = tag_of(Meaning::figure, board->description);
  if (place.lie == BoardPlace::Lie::across_spread)
    return halves_of(context, *board, figure, place.size, room);
  const bool is_turned = place.lie == BoardPlace::Lie::turned;
  Frame frame{{is_turned ? page.height : page.width, {}}};
  frame.items.emplace_back(Anchor{board->id});
  if (is_turned) {
    frame.stack(
        context.setter.plain(board->heading, context.type().heading, frame.width(), Align::center));
    frame.size.height += context.type().heading.leading * 0.2;
  }
  const Spot corner{(frame.width() - figure.width() / room.scale) / 2, frame.height()};
  frame.size.height += figure.height() / room.scale;
  frame.place(std::move(figure), Transform::scaled(1 / room.scale, corner));
  const Length width = is_turned ? frame.width() : room.text.width;
  frame.stack(board_caption(context, *board, place.size, room, width), {},
              (frame.width() - width) / 2);
  if (!is_turned) return {std::move(frame)};
  Frame upright{page};
  const Spot foot{(page.width - frame.height()) / 2, page.height};
  upright.place(std::move(frame), Transform::turned(-1, foot));
  return {std::move(upright)};
}

Frame board_over(const PageRoom& room, Frame board, Frame text, const Frame& foot, Length height,
                 Length gap) {
  const Size size = room.for_board();
  const Length left = (size.width - room.text.width) / 2;
  const Length spare = height - (text.items.empty() ? Length{} : text.height() + gap);
  const Length top = spare * (text.items.empty() ? 0.45 : 0.3);
  Frame page{size};
  const Spot corner{left, top * 2 + board.height() + gap};
  // Read aloud, the text goes on from the page before, and the board waits for it.
  page.place(std::move(text), corner);
  page.place(std::move(board), {{}, top});
  page.place(foot, {left, size.height - foot.height()});
  return page;
}

}  // namespace boardprint
