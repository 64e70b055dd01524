#include "compose/blocks/small_boards.hpp"

#include "base/containers.hpp"
#include "compose/blocks/tags.hpp"
#include "compose/blocks/text.hpp"
#include "content/boards.hpp"
#include "content/measures.hpp"
#include "figures/mat/fit.hpp"
#include "figures/mat/mat.hpp"
#include "frame/packing.hpp"

namespace boardprint {
namespace {

/// A small board has a thinner border, so that as many share a page.
constexpr double border_share = 0.62;
/// A board that can grow so far has a page to itself.
constexpr double most_growth = 1.5;

struct SmallBoard {
  BoardSize size;
  Size mat;
};

/// Just large enough for coins at a `growth` of 1, or as large as the page allows.
SmallBoard size_of(const Column& column, const Node& board, double growth) {
  const Equipment& equipment = equipment_of(board);
  const Board& lines = equipment.board();
  const Regions& regions = column.context.design.regions;
  const Size page{column.width(), column.size.height - column.line() * 6};
  const Length roomy = regions.least_piece * 1.13 * growth / lines.room();
  const Length pitch =
      std::min(largest_size(lines, page).pitch.across, 0.5_mm * std::round(roomy / 0.5_mm));
  const Length border = regions.board_border * border_share;
  const BoardSize size = leaving_room_for(column.context, border, equipment,
                                          size_by_pitch(lines, Pitch::square(pitch)), page);
  if (growth >= most_growth && size.pitch.across < roomy) return {size, page};
  const Size bare = play_view(lines, size).size();
  const Length more = std::max(Length{}, growth_for(column.context, border, equipment, size));
  return {size,
          {std::min(page.width, bare.width + more), std::min(page.height, bare.height + more)}};
}

Frame labeled_board(const Column& column, const Content& board, double growth) {
  const DrawingContext& context = column.context;
  const auto& drawing = std::get<BoardDrawing>(board->drawing);
  const auto [size, mat] = size_of(column, *board, growth);
  Frame frame{.tag = tag_for(board)};
  Frame figure = as_figure(matted_board(context, drawing, size, mat), board->description);
  const Length width =
      std::min(column.width(), std::max(figure.width(), context.type().caption.size * 16));
  const Length indent = std::max(Length{}, (width - figure.width()) / 2);
  frame.stack(std::move(figure), {}, indent);
  frame.items.emplace_back(Anchor{board->id});
  const Length piece = Length::from_mm(std::floor(size.piece.mm() * 10 + 0.001) / 10);
  const Node label{
      .role = Role::note,
      .heading = board->heading,
      .text = context.design.say("fits-tiny", {{"width", in_millimeters(context.design, piece)}})};
  frame.stack(stacked(text_blocks(column, label, context.type().caption, {width}, Align::center)),
              1_mm);
  return frame;
}

/// Each row's frames are in its items.
std::vector<SharedFrame> rows_of(const Column& column, std::span<const Content> boards,
                                 double growth) {
  std::vector<SharedFrame> frames;
  for (const Content& board : boards) frames.push_back(share(labeled_board(column, board, growth)));
  std::vector<SharedFrame> rows;
  for (const auto& abreast :
       first_fit(tallest_first(std::move(frames)), &Size::width, column.width(), column.line())) {
    Length spare = column.width();
    for (const SharedFrame& frame : abreast) spare -= frame->width();
    Frame row{{spare / count_of(abreast) / 2, abreast.front()->height()}};
    for (const SharedFrame& frame : abreast) {
      row.place(frame, {row.width(), row.height() - frame->height()});
      row.size.width += frame->width() + spare / count_of(abreast);
    }
    row.size.width = column.width();
    rows.push_back(share(std::move(row)));
  }
  return rows;
}

/// Under a heading.
std::vector<std::vector<SharedFrame>> pages_of(const Column& column,
                                               std::span<const Content> boards, double growth) {
  return first_fit(rows_of(column.draft(), boards, growth), &Size::height,
                   column.size.height - column.line() * 1.5, column.line());
}

}  // namespace

BoardSize small_board_size(const Column& column, const Node& board) {
  return size_of(column, board, 1).size;
}

Blocks small_board_rows(const Column& column, std::span<const Content> boards) {
  const auto pages = pages_of(column, boards, 1);
  Blocks blocks;
  for (const std::vector<SharedFrame>& rows : pages) {
    Contents together;
    for (const SharedFrame& row : rows) {
      for (const Frame::Item& item : row->items)
        together.push_back(std::get<Inset>(item).frame->tag->source);
    }
    // Boards that have whole pages to themselves grow to fill them.
    double growth = 1;
    while (pages.size() > 1 && growth < most_growth &&
           pages_of(column, together, growth + 0.05).size() == 1)
      growth += 0.05;
    for (const SharedFrame& row : rows_of(column, together, growth))
      blocks.push_back({row, column.line()});
  }
  return blocks;
}

}  // namespace boardprint
