#include "compose/blocks/gallery.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "compose/blocks/tags.hpp"
#include "compose/blocks/text.hpp"
#include "figures/figure.hpp"

namespace boardprint {
namespace {

bool has_caption(const Node& figure) { return !figure.text.empty() || !figure.heading.empty(); }

struct Arrangement {
  int abreast;
  bool is_beside;  // the captions, and not below
  Length width;
};

class Gallery {
 public:
  Gallery(Column column, std::span<const Content> figures)
      : column_(std::move(column)), figures_(figures), em_(column_.context.type().caption.size) {
    for (const Content& figure : figures)
      widths_.push_back(widths_of(column_.context, *figure, column_.zoom));
  }

  bool can_be_read(const Arrangement& way) const {
    const bool has_captions =
        any_of(figures_, [](const Content& figure) { return has_caption(*figure); });
    if (has_captions ? cell(way) < narrowest_caption() : way.is_beside) return false;
    return all_of(widths_, [&](const FigureWidths& widths) {
      return widths.least <= picture_room(way) + negligible;
    });
  }

  CostedBlocks set(const Arrangement& way) const {
    CostedBlocks setting;
    double shrunk = 1;
    for (const FigureWidths& widths : widths_)
      shrunk = std::min(shrunk, picture_room(way) / widths.wanted);
    for (int first = 0; first < count_of(figures_); first += way.abreast) {
      const auto some = figures_.subspan(first, std::min(way.abreast, count_of(figures_) - first));
      const Block& row =
          setting.blocks.emplace_back(Block{share(row_of(some, way)), em_ * 0.6, Break::reluctant});
      setting.cost += (row.frame->height() + row.space) / (shrunk * shrunk);
    }
    // A caption is best read under its picture, where that costs little. But under a lone step or
    // puzzle, it would leave the right empty.
    if (way.is_beside && (way.abreast > 1 || figures_.front()->number == 0))
      setting.cost = setting.cost * 1.1;
    return setting;
  }

 private:
  Length gap() const { return em_; }
  Length narrowest_caption() const { return em_ * 7.2; }
  Length cell(const Arrangement& way) const { return (way.width + gap()) / way.abreast - gap(); }
  Length picture_room(const Arrangement& way) const {
    return cell(way) - (way.is_beside ? narrowest_caption() + gap() * 0.6 : Length{});
  }

  Frame name_and_page(const Node& figure, Length width) const {
    const TextStyle& style = column_.context.type().caption;
    Frame frame;
    frame.stack(
        column_.context.setter.plain(figure.heading, style.upright().bold(), width, Align::center));
    const Frame page = stacked(
        note_blocks(column_, {.role = Role::note, .text = figure.text, .target = figure.target},
                    {width + em_}));
    frame.stack(page, {}, (width - page.width() + em_ * 0.6) / 2);
    frame.size.width = width;
    return frame;
  }

  /// A numbered caption is a step to follow, and is set like text.
  Frame caption(const Node& figure, Length width, bool is_beside) const {
    const TextStyle& style = column_.context.type().caption;
    if (figure.number > 0) return stacked(text_blocks(column_, figure, style.upright(), {width}));
    if (!figure.target.empty()) return name_and_page(figure, width);
    if (is_beside) return stacked(text_blocks(column_, figure, style, {std::min(width, em_ * 20)}));
    // The narrowest measure that takes no more lines makes them even.
    const std::size_t lines = text_blocks(column_.draft(), figure, style, {width}).size();
    Length even = width;
    while (!column_.context.is_draft && lines > 1 && even > em_ * 6 &&
           text_blocks(column_.draft(), figure, style, {even - em_}).size() == lines) {
      even -= em_;
    }
    Frame frame;
    frame.stack(stacked(text_blocks(column_, figure, style, {even}, Align::center)), {},
                (width - even) / 2);
    return frame;
  }

  Frame row_of(std::span<const Content> figures, Arrangement way) const {
    std::vector<Frame> pictures;
    Length tallest;
    for (const Content& figure : figures) {
      pictures.push_back(draw_figure(column_.context, *figure, column_.zoom,
                                     {picture_room(way), column_.size.height * 0.62}));
      tallest = std::max(tallest, pictures.back().height());
    }
    // The last few steps take the room of those that are missing, if their words need it.
    if (!way.is_beside && figures.front()->number > 0 && cell(way) < em_ * 9)
      way.abreast = std::max(count_of(figures), way.abreast * 2 / 3);
    Frame row{{way.width, tallest}};
    // A short last row stands in the middle.
    const double skipped = way.is_beside ? 0 : (way.abreast - count_of(figures)) / 2.0;
    for (int i = 0; i < count_of(figures); ++i) {
      const Size size = pictures[i].size;
      const Length taken = way.is_beside ? size.width + gap() * 0.6 : Length{};
      // A caption beside the last picture has the room of those that are missing.
      const int missing = way.is_beside && i + 1 == count_of(figures) ? way.abreast - i - 1 : 0;
      Frame words =
          caption(*figures[i], cell(way) - taken + (cell(way) + gap()) * missing, way.is_beside);
      const Length middle = std::max(tallest, words.height()) / 2;
      const bool is_centered = !way.is_beside && figures[i]->number == 0;
      const Length top = way.is_beside ? middle - words.height() / 2 : tallest + em_ * 0.15;
      if (has_caption(*figures[i])) row.size.height = std::max(row.height(), top + words.height());
      Frame whole{.tag = tag_for(figures[i])};
      if (figures[i]->number == 0 && figures[i]->heading.empty())
        words.tag = tag_of(Meaning::caption);
      whole.place(std::move(words), {taken, top});
      whole.place(std::move(pictures[i]),
                  {is_centered ? (cell(way) - size.width) / 2 : Length{},
                   way.is_beside ? middle - size.height / 2 : tallest - size.height});
      row.place(std::move(whole), {(cell(way) + gap()) * (skipped + i), {}});
    }
    return row;
  }

  Column column_;
  std::span<const Content> figures_;
  Length em_;
  std::vector<FigureWidths> widths_;
};

}  // namespace

CostedBlocks gallery_rows(const Column& column, std::span<const Content> figures) {
  constexpr int most_abreast = 8;
  if (figures.empty()) return {};
  const Gallery drafts(column.draft(), figures);
  const int count = count_of(figures);
  std::optional<std::pair<Length, Arrangement>> best;
  for (int abreast = std::min(count, most_abreast); abreast >= 1; --abreast) {
    // Rows are as even as they can be.
    const int rows = (count + abreast - 1) / abreast;
    if ((count + rows - 1) / rows < abreast) continue;
    for (const bool is_beside : {false, true}) {
      const Arrangement tried{abreast, is_beside, column.width()};
      if (!drafts.can_be_read(tried)) continue;
      const Length cost = drafts.set(tried).cost;
      if (!best || cost < best->first - negligible) best = {cost, tried};
    }
  }
  if (!best && !column.context.design.pictures_shrink) {
    throw Error(fmt::format("the picture \"{}\" is too wide for its column", figures.front()->text),
                "Use larger paper, or crop the example.");
  }
  return Gallery(column, figures).set(best ? best->second : Arrangement{1, false, column.width()});
}

std::optional<CostedBlocks> narrow_figure(const Column& column, const Content& figure,
                                          Length width) {
  const FigureWidths widths = widths_of(column.context, *figure, column.zoom);
  if (widths.least > width) return std::nullopt;
  const Length caption = has_caption(*figure) ? column.context.type().caption.size * 10 : Length{};
  return Gallery(column, {&figure, 1})
      .set({1, false, std::min(width, std::max(widths.wanted, caption))});
}

}  // namespace boardprint
