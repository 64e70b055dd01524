#include "compose/blocks/table.hpp"

#include <fmt/core.h>
#include <numeric>
#include <span>

#include "base/containers.hpp"
#include "compose/blocks/tags.hpp"
#include "compose/blocks/text.hpp"

namespace boardprint {
namespace {

struct TableColumns {
  std::vector<Length> widths;
  TextStyle head_style;
};

std::vector<Length> natural_widths(const DrawingContext& context, const Node& table,
                                   const TextStyle& head_style) {
  std::vector<Length> widths(table.children.front()->children.size());
  for (const Content& row : table.children) {
    const TextStyle& style = row == table.children.front() ? head_style : context.type().body;
    for (int i = 0; i < count_of(widths); ++i) {
      const Node& cell = *row->children[i];
      // A page's number is not known yet.
      widths[i] = std::max(widths[i], cell.role == Role::reference
                                          ? style.size * 1.75
                                          : context.setter.line(cell.text, style)->width());
    }
  }
  return widths;
}

/// Spare room is shared by all the columns. A shortage is borne by the heads, and then by the
/// columns of words.
TableColumns fitted_columns(const Column& column, const Node& table, Length gap) {
  const Contents& heads = table.children.front()->children;
  TableColumns fitted{{}, column.context.type().label};
  const auto spare = [&] {
    fitted.widths = natural_widths(column.context, table, fitted.head_style);
    return column.width() -
           std::accumulate(fitted.widths.begin(), fitted.widths.end(), gap * count_of(heads));
  };
  if (spare() < Length{}) fitted.head_style.size = std::max(7_pt, fitted.head_style.size * 0.8);
  const Length extra = spare();
  Length of_words;
  for (int i = 0; i < count_of(heads); ++i) {
    if (heads[i]->role == Role::cell) of_words += fitted.widths[i];
  }
  for (int i = 0; i < count_of(heads); ++i) {
    if (extra >= Length{}) {
      fitted.widths[i] += extra / count_of(heads);
    } else if (heads[i]->role == Role::cell) {
      fitted.widths[i] += extra * (fitted.widths[i] / of_words);
    }
  }
  return fitted;
}

bool breaks_a_word(const DrawingContext& context, const Node& table,
                   const std::vector<Length>& widths) {
  return any_of(std::span(table.children).subspan(1), [&](const Content& row) {
    for (int i = 0; i < count_of(widths); ++i) {
      if (context.setter.breaks_a_word(row->children[i]->text, context.type().body, widths[i]))
        return true;
    }
    return false;
  });
}

/// For a page too narrow for columns, each row is its first cell over a line that names the rest.
Blocks rows_as_records(const Column& column, const Node& table) {
  const Contents& heads = table.children.front()->children;
  Blocks blocks;
  for (const Content& row : std::span(table.children).subspan(1)) {
    const Node& last = *row->children.back();
    Strings values;
    for (int i = 1; i < count_of(heads); ++i) {
      const std::string& text = row->children[i]->text;
      if (!text.empty()) values.push_back(fmt::format("{}\u00a0{}", heads[i]->text, text));
    }
    const TextStyle& style = column.context.type().body;
    const Node entry{.role = Role::entry, .text = row->children[0]->text, .target = last.target};
    Frame frame{.tag = tag_for(row, Meaning::item)};
    frame.stack(last.role == Role::reference
                    ? share(entry_line(column, entry))
                    : column.context.setter.plain(entry.text, style, column.width()));
    frame.stack(column.context.setter.plain(join(values, "\u00a0· "), column.context.type().caption,
                                            column.width() - style.size),
                {}, style.size);
    blocks.push_back({share(std::move(frame)), style.leading * 0.3});
  }
  return blocks;
}

/// A table that is longer than a page may break, though not next to its ends.
Blocks breakable(Blocks rows, const Column& column) {
  constexpr int least_rows = 3;
  if (stacked(rows).height() <= column.size.height) return rows;
  for (int row = 1; row < count_of(rows); ++row) {
    if (row > least_rows && row <= count_of(rows) - least_rows) rows[row].before = Break::allowed;
    rows[row].head_again = rows[0].frame;
    rows[row].needs_head = true;
  }
  return rows;
}

}  // namespace

Blocks table_blocks(const Column& column, const Node& table) {
  const DrawingContext& context = column.context;
  const Length gap = context.type().body.size * 0.7;
  const auto [widths, head_style] = fitted_columns(column, table, gap);
  if (breaks_a_word(context, table, widths)) return rows_as_records(column, table);
  Blocks blocks;
  for (const Content& row : table.children) {
    const int index = count_of(blocks);
    const TextStyle& style = index == 0 ? head_style : context.type().body;
    Frame cells{{{}, style.leading}, {}, tag_for(row, Meaning::row)};
    for (int i = 0; i < count_of(widths); ++i) {
      const Node& cell = *row->children[i];
      const SharedFrame words =
          cell.role == Role::reference
              ? share(page_number_blank(cell.target, style))
              : context.setter.plain(cell.text, style, widths[i],
                                     cell.role == Role::cell ? Align::left : Align::right);
      const Meaning in_body = i == 0 ? Meaning::row_head : Meaning::cell;
      cells.place(tagged(index == 0 ? Meaning::column_head : in_body, words),
                  {cells.width() + widths[i] - words->width(), {}});
      cells.size = {cells.width() + widths[i] + gap, std::max(cells.height(), words->height())};
    }
    Frame frame{{column.width(), cells.height()}};
    const Path foot = Path::line({{}, frame.height()}, {frame.width(), frame.height()});
    if (index == 0) frame.stroke(foot, context.pen());
    if (const auto& tint = context.inks().tint; tint && index > 0 && index % 2 == 0) {
      frame.fill(Path::rectangle(Rect::at({}, frame.size)), *tint);
    }
    frame.place(std::move(cells), {gap / 2, {}});
    blocks.push_back({share(std::move(frame)), {}, Break::never});
  }
  return breakable(std::move(blocks), column);
}

}  // namespace boardprint
