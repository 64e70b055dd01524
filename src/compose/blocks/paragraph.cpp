#include "compose/blocks/paragraph.hpp"

#include "base/containers.hpp"
#include "compose/blocks/gallery.hpp"
#include "compose/blocks/text.hpp"
#include "figures/figure.hpp"

namespace boardprint {
namespace {

/// Text with no heading may part from its pictures, if together they would leave too large a hole.
bool is_loose(const Column& column, const Node& paragraph, Length height) {
  return paragraph.number == 0 && paragraph.heading.empty() && height > column.size.height * 0.46;
}

Contents figures_in(const Node& paragraph) {
  Contents figures;
  for (const Content& child : paragraph.children) {
    if (child->role == Role::figure) figures.push_back(child);
    if (child->role == Role::gallery) append(figures, child->children);
  }
  return figures;
}

/// The text and any notes after it, leaving `cut_out` free at the top right.
Blocks words_around(const Column& column, const Node& paragraph, Size cut_out) {
  Blocks blocks = text_blocks(column, paragraph, column.body(), {column.width(), {}, cut_out});
  for (const Content& child : paragraph.children) {
    if (child->role != Role::note && child->role != Role::reference) continue;
    const Size left{cut_out.width, cut_out.height - stacked(blocks).height()};
    append(blocks, note_blocks(column, *child, {column.width(), {}, left}));
  }
  return blocks;
}

CostedBlocks with_pictures_below(const Column& column, const Node& paragraph) {
  const Blocks words = words_around(column, paragraph, {});
  CostedBlocks rows = gallery_rows(column, figures_in(paragraph));
  const Length height = stacked(words).height();
  if (!rows.blocks.empty() && !words.empty()) {
    const Length whole = height + stacked(rows.blocks).height();
    const bool must_part = rows.blocks.size() == 1 && whole > column.size.height * 0.9;
    const bool may_part = must_part || is_loose(column, paragraph, whole);
    rows.blocks.front().before = may_part ? Break::allowed : Break::never;
  }
  rows.blocks.insert(rows.blocks.begin(), words.begin(), words.end());
  rows.cost += height;
  return rows;
}

std::optional<CostedBlocks> with_picture_in_corner(const Column& column, const Node& paragraph) {
  const Contents figures = figures_in(paragraph);
  // The pictures of a gallery belong side by side.
  if (figures.empty() || paragraph.children.front()->role != Role::figure) return std::nullopt;
  const Length em = column.body().size;
  // A caption in type as large as the text's needs more to set it apart.
  const Length apart = column.context.type().caption.size < em ? Length{} : em * 0.5;
  const Length gap = em * 0.7 + apart;
  // A picture that cannot be made smaller may take more than its share.
  const Length least = widths_of(column.context, *figures.front(), 0).least + negligible;
  const auto picture =
      narrow_figure(column, figures.front(),
                    std::min(std::max(least, column.width() * column.context.design.picture_share),
                             column.width() - gap - em * 9.6));
  if (!picture) return std::nullopt;
  const SharedFrame corner = picture->blocks.front().frame;
  Frame frame = stacked(words_around(
      column, paragraph, {corner->width() + gap, corner->height() + em * 0.15 + apart}));
  frame.size = {column.width(), std::max(frame.height(), corner->height() + em * 0.15)};
  if (frame.height() > column.size.height * 0.7 || is_loose(column, paragraph, frame.height()))
    return std::nullopt;
  frame.place(corner, {column.width() - corner->width(), em * 0.15});
  CostedBlocks all = gallery_rows(column, std::span(figures).subspan(1));
  all.cost += frame.height() + picture->cost - corner->height();
  all.blocks.insert(all.blocks.begin(), {share(std::move(frame))});
  return all;
}

}  // namespace

Blocks paragraph_blocks(const Column& column, const Node& paragraph) {
  if (paragraph.children.empty()) return words_around(column, paragraph, {});
  const Column draft = column.draft();
  const std::optional<CostedBlocks> cornered = with_picture_in_corner(draft, paragraph);
  const bool is_cornered = cornered && cornered->cost <= with_pictures_below(draft, paragraph).cost;
  Blocks blocks = is_cornered ? with_picture_in_corner(column, paragraph).value().blocks
                              : with_pictures_below(column, paragraph).blocks;
  if (is_loose(column, paragraph, stacked(blocks).height())) return blocks;
  blocks = kept_together(std::move(blocks));
  if (!blocks.empty()) blocks.front().before = Break::allowed;
  return blocks;
}

}  // namespace boardprint
