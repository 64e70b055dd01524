#include "compose/book/back.hpp"

#include "base/containers.hpp"
#include "compose/cutouts.hpp"
#include "compose/opening.hpp"
#include "compose/scale_check.hpp"
#include "figures/piece_art.hpp"

namespace boardprint {
namespace {

std::vector<Frame> plain_counters(const Kit& kit, Length width) {
  constexpr Length radius = 8.5_mm;
  constexpr int each = 32;
  std::vector<SharedFrame> all;
  for (const Side side : {dark, light}) {
    Frame counter{{radius * 2, radius * 2}};
    counter.place(piece_art(kit, Look::disc, side, radius), {radius, radius});
    all.insert(all.end(), each, share(std::move(counter)));
  }
  return shelves(all, width, 1.5_mm);
}

/// The name goes with the first row, so that it is never left alone at the foot of a sheet.
void add_set(std::vector<Frame>& rows, const Kit& kit, const std::string& name,
             const std::string& help, std::vector<Frame> set, const std::string& anchor,
             Length width) {
  Frame first{{width, 3_mm}};
  first.items.emplace_back(Anchor{anchor});
  first.stack(kit.setter.prose(help, kit.type().small, width, Align::left, name));
  first.stack(std::move(set.front()), 0.5_mm);
  set.front() = std::move(first);
  append(rows, set);
}

Frame round_robin(const Kit& kit, Length width, Length height) {
  constexpr int players = 8;
  const Length names = width * 0.3;
  const Size cell{(width - names) / (players + 1), height / (players + 1)};
  Frame frame{{width, height}};
  Path grid;
  for (int i = 0; i <= players + 1; ++i) {
    if (i > 0) grid.add(Path::line({{}, cell.height * i}, {width, cell.height * i}));
    grid.add(
        Path::line({names + cell.width * i, cell.height * 0.3}, {names + cell.width * i, height}));
  }
  for (int i = 1; i <= players; ++i) {
    const Rect own = Rect::at({names + cell.width * (i - 1), cell.height * i}, cell);
    grid.add(hatching(
        {own.corner(), {own.right, own.top}, {own.right, own.bottom}, {own.left, own.bottom}}, 45,
        1.5_mm));
    kit.setter.label(frame, std::to_string(i), kit.type().figure,
                     {own.center().x, cell.height * 0.6});
    kit.setter.label(frame, std::to_string(i), kit.type().figure, {{}, own.center().y},
                     Align::left);
  }
  kit.setter.label(frame, kit.design.say("total"), kit.type().figure,
                   {width - cell.width / 2, cell.height * 0.6});
  frame.stroke(grid, kit.pen());
  return frame;
}

Frame knockout(const Kit& kit, Length width, Length height) {
  constexpr int rounds = 4;
  Frame frame{{width, height}};
  Path lines;
  for (int round = 0; round < rounds; ++round) {
    const int places = 8 >> round;
    const auto level = [&](int place) { return height * ((place + 0.5) / places + 0.05); };
    const Length right = width * (round + 1) / rounds;
    for (int place = 0; place < places; ++place) {
      lines.add(Path::line({right - width / rounds, level(place)}, {right, level(place)}));
      if (place % 2 == 1) lines.add(Path::line({right, level(place - 1)}, {right, level(place)}));
    }
  }
  frame.stroke(lines, kit.pen());
  return frame;
}

}  // namespace

BookPages cutout_pages(const Edition& edition) {
  Template squared = edition.kit.design;
  squared.counters = CounterShape::square;
  const Kit& kit = edition.kit;
  const std::string title = edition.say("cutouts");
  const Surround blank = scale_check(kit, edition.body, title, edition.say("cutouts-help"),
                                     edition.say("small-parts"));
  const Length width = cutout_room(blank).width();

  std::vector<Frame> rows;
  add_set(rows, kit, edition.say("plain-counters"), edition.say("plain-counters-help"),
          plain_counters(kit, width), "plain counters", width);
  for (const PlayBoard& board : edition.boards) {
    const Equipment& equipment = board.most_pieces->equipment;
    const bool is_chess = equipment.rules->family() == Family::chess;
    if (!is_chess && !board.is_too_fine_for_coins()) continue;
    const Kit cut{is_chess ? kit.design : squared, kit.setter};
    add_set(rows, kit, full_name(*board.layout, *board.variant), cutout_help(cut, *equipment.rules),
            cutout_rows(cut, equipment, board.size, width), board.anchor + " counters", width);
  }
  BookPages pages;
  for (Leaf& leaf : packed(blank, rows)) pages.push_back({std::move(leaf.content), title});
  pages.front().body.items.emplace_back(Anchor{"cutouts", title});
  return pages;
}

BookPage tournament_page(const Edition& edition) {
  const Kit& kit = edition.kit;
  const Column column = edition.column();
  const std::string title = edition.say("tournament");
  const auto words = [&](const char* key) {
    return kit.setter.prose(edition.say(key), kit.type().body, column.long_text_width(),
                            Align::left, edition.say(key + std::string("-heading")));
  };
  Frame frame = heading_block(column, title).frame;
  frame.stack(words("round-robin"), column.line() / 2);
  const Length each =
      (edition.body.height - frame.height() - words("knockout")->height() - column.line() * 2.5) /
      2;
  frame.stack(round_robin(kit, column.width, each), column.line() / 2);
  frame.stack(words("knockout"), column.line());
  frame.stack(knockout(kit, column.width, each), column.line() / 2);
  frame.items.emplace_back(Anchor{"tournament", title});
  return {std::move(frame), title};
}

BookPage notes_page(const Edition& edition, const std::string& head) {
  return {ruled_page(edition.column(), edition.say("scores"), edition.body.height), head};
}

}  // namespace boardprint
