#include "compose/drill_pages.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "compose/opening.hpp"
#include "compose/poster.hpp"
#include "compose/text_pages.hpp"
#include "figures/table.hpp"
#include "figures/workshop.hpp"

namespace boardprint {
namespace {

std::string particulars(const Template& design, const Board& board, Pitch pitch) {
  return blank_in_words(design, board, pitch) + " " +
         design.say("drill-holes", {{"count", std::to_string(standing_places(board).size())},
                                    {"hole", in_mm(design.workshop.hole)}});
}

/// A hole's name, then its distances from the blank's left and lower edges.
std::vector<Strings> coordinates(const Template& design, const Board& board, Pitch pitch) {
  const View blank = blank_view(design, board, pitch);
  const std::vector<Vec> places = standing_places(board);
  const int on_a_point = count_of(places) / board.size();
  std::vector<Strings> rows;
  for (int i = 0; i < count_of(places); ++i) {
    const Spot at{blank(places[i]).x, blank.size().height - blank(places[i]).y};
    rows.push_back({board.name(i / on_a_point), fmt::format("{:.1f}", at.x.mm()),
                    fmt::format("{:.1f}", at.y.mm()), fmt::format("{:.3f}", at.x.inches()),
                    fmt::format("{:.3f}", at.y.inches())});
  }
  return rows;
}

Blocks table_blocks(const Column& column, const std::vector<Strings>& rows) {
  constexpr int tallest = 24;
  const Kit& kit = column.kit;
  const TextStyle& style = kit.type().small;
  const int abreast = std::max(1, static_cast<int>(column.width / (style.size * 19)));
  const Length cell = column.cell_width(abreast);
  const auto write = [&](Frame& frame, const Strings& row, const TextStyle& type, Spot corner) {
    kit.setter.label(frame, row[0], type, corner, Align::left);
    for (int i = 1; i < 5; ++i) {
      kit.setter.label(frame, row[i], type, corner + Spot{cell * (0.12 + 0.22 * i), {}},
                       Align::right);
    }
  };
  const Length line = style.leading * 1.15;
  Blocks blocks;
  for (int first = 0; first < count_of(rows); first += tallest * abreast) {
    const int count = std::min(tallest * abreast, count_of(rows) - first);
    const int depth = (count + abreast - 1) / abreast;
    Frame frame{{column.width, line * (depth + 1.3)}};
    for (int i = 0; i < count; ++i) {
      const int strip = i / depth;
      const Length left = (cell + column.gutter()) * strip;
      if (i % depth == 0) {
        write(frame, split(kit.design.say("drill-columns"), '|'), kit.type().figure,
              {left, line / 2});
      }
      if (i % depth == 0) frame.stroke(Path::line({left, line}, {left + cell, line}), kit.pen());
      write(frame, rows[first + i], style, {left, line * (i % depth + 1.8)});
    }
    blocks.push_back({std::move(frame), 1});
  }
  return blocks;
}

}  // namespace

std::string blank_in_words(const Template& design, const Board& board, Pitch pitch) {
  const Size blank = blank_view(design, board, pitch).size();
  return design.say(
      "blank",
      {{"mm", fmt::format("{:.1f} × {:.1f}", blank.width.mm(), blank.height.mm())},
       {"inches", fmt::format("{:.2f} × {:.2f}", blank.width.inches(), blank.height.inches())}});
}

DrillPages drill_pages(const Kit& kit, const Layout& layout, const Variant& variant,
                       const Sizing& sizing, const Paper& paper) {
  const Board& board = variant.equipment.board();
  const Size area = leaf_area(paper);
  const std::string name = kit.design.say("drill-for", {{"name", full_name(layout, variant)}});
  const auto words = [&](Pitch pitch) {
    return PosterWords{name, particulars(kit.design, board, pitch), kit.design.say("drill-help")};
  };
  const BoardSize size = choose_size(board, sizing, area, [&](const BoardSize& tried) {
    return sheets_for(kit, words(tried.pitch), drill_view(kit.design, board, tried.pitch).size(),
                      area, sizing.is_given());
  });
  const View view = drill_view(kit.design, board, size.pitch);
  refuse_if_absurd(kit, words(size.pitch), view.size(), area);

  Poster poster{words(size.pitch),
                drill_figure(kit, variant.equipment, size.pitch),
                {view(view.area.center())},
                kit.design.workshop.hole};
  for (const Vec place : standing_places(board)) poster.landmarks.push_back(view(place));
  DrillPages drill{.size = size};
  for (Leaf& leaf : poster_leaves(kit, std::move(poster), area)) {
    drill.pages.push_back(mounted(std::move(leaf), paper));
  }

  if (split(kit.design.say("drill-columns"), '|').size() != 5) {
    throw Error("the template's drill-columns needs five headings", "Part them with |.");
  }
  const auto table = [&](const Column& column) {
    Blocks blocks;
    const std::string lead =
        particulars(kit.design, board, size.pitch) + " " + kit.design.say("drill-table");
    add_headed(blocks, column, name, note_blocks(column, {{"", lead}}));
    append(blocks, table_blocks(column, coordinates(kit.design, board, size.pitch)));
    return blocks;
  };
  append(drill.pages, text_pages(kit, name, table, paper));
  return drill;
}

}  // namespace boardprint
