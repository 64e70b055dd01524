#include "compose/blocks/paragraph.hpp"

#include "base/containers.hpp"
#include "compose/blocks/gallery.hpp"
#include "compose/blocks/text.hpp"
#include "figures/figure.hpp"

namespace boardprint {
namespace {

/// Of a column. Text that is no rule may part from its picture, if the two take more.
constexpr double loose_share = 0.46;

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
  if (!rows.blocks.empty() && !words.empty()) rows.blocks.front().before = Break::never;
  rows.blocks.insert(rows.blocks.begin(), words.begin(), words.end());
  rows.cost += stacked(words).height();
  return rows;
}

std::optional<CostedBlocks> with_picture_in_corner(const Column& column, const Node& paragraph) {
  const Contents figures = figures_in(paragraph);
  // The pictures of a gallery belong side by side.
  if (figures.empty() || paragraph.children.front()->role != Role::figure) return std::nullopt;
  const Length em = column.body().size;
  const Length gap = em * 0.7;
  // A picture that cannot be made smaller may take more than its share.
  const Length least = widths_of(column.context, *figures.front(), 0).least + negligible;
  const auto picture =
      narrow_figure(column, figures.front(),
                    std::min(std::max(least, column.width() * column.context.design.picture_share),
                             column.width() - gap - em * 9.6));
  if (!picture) return std::nullopt;
  const SharedFrame corner = picture->blocks.front().frame;
  Frame frame = stacked(words_around(column, paragraph, {corner->width() + gap, corner->height()}));
  frame.size = {column.width(), std::max(frame.height(), corner->height() + em * 0.15)};
  // It cannot be parted, and only a rule is worth the hole that a tall one may leave.
  if (frame.height() > column.size.height * (paragraph.number > 0 ? 0.7 : loose_share))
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
  if (paragraph.number == 0 && stacked(blocks).height() > column.size.height * loose_share)
    return blocks;
  for (Block& block : blocks) block.before = std::max(block.before, Break::reluctant);
  if (!blocks.empty()) blocks.front().before = Break::allowed;
  return blocks;
}

}  // namespace boardprint
