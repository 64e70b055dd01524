#include "compose/book/lists.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/containers.hpp"

namespace boardprint {
namespace {

std::string players_of(const Edition& edition, const Layout& game) {
  int most = 0;
  for (const Variant& variant : edition.variants_of(game)) {
    most = std::max(most, variant.facts.players);
  }
  const int least = game.variant().facts.players;
  return most > least ? fmt::format("{}–{}", least, most) : std::to_string(least);
}

}  // namespace

Blocks list_blocks(const Edition& edition, const std::vector<Listed>& entries) {
  const Kit& kit = edition.kit;
  const Column column = edition.column();
  const bool in_two = column.cell_width(2) >= kit.type().body.size * 17;
  const Length width = in_two ? column.cell_width(2) : column.width;
  std::vector<SharedFrame> lines;
  Frame pending;  // a heading, which is never parted from the entry after it
  for (const Listed& entry : entries) {
    if (entry.anchor.empty()) {
      pending.stack(
          kit.setter.plain(entry.words, kit.type().body.in(kit.inks().accent).bold(), width));
    } else {
      pending.stack(leader_line(kit, entry.words, kit.type().body, entry.anchor, width));
      lines.push_back(share(std::exchange(pending, {})));
    }
  }
  const std::size_t most =
      in_two ? 2 * static_cast<std::size_t>(edition.body.height * 0.8 / column.line()) : 1;
  Blocks blocks;
  for (std::size_t first = 0; first < lines.size(); first += most) {
    const auto some = std::span(lines).subspan(first, std::min(most, lines.size() - first));
    blocks.push_back({in_two ? two_columns(column, some, {}) : stacked(some, {}), 0,
                      !in_two && (first < 3 || first + 3 > lines.size()) && first > 0
                          ? Break::never
                          : Break::allowed});
  }
  return blocks;
}

std::vector<Listed> contents_entries(const Edition& edition, const std::vector<Listed>& before,
                                     const std::vector<Listed>& after) {
  std::vector<Listed> entries = before;
  for (const bool puzzles : {false, true}) {
    entries.push_back({edition.say(puzzles ? "puzzles" : "games")});
    for (const Layout& game : edition.games) {
      if ((game.variant().facts.players == 1) == puzzles) {
        entries.push_back({game.name, anchor_of(game)});
      }
    }
    if (entries.back().anchor.empty()) entries.pop_back();
  }
  if (!after.empty()) entries.push_back({edition.say("at-the-back")});
  append(entries, after);
  return entries;
}

std::vector<Listed> index_entries(const Edition& edition) {
  std::vector<Listed> entries;
  for (const Layout& game : edition.games) {
    entries.push_back({game.name, anchor_of(game)});
    for (std::string other : game.also_called) {
      if (other.starts_with("the ")) other.erase(0, 4);
      entries.push_back({fmt::format("{} ({})", other, game.name), anchor_of(game)});
    }
  }
  std::stable_sort(entries.begin(), entries.end(), [](const Listed& a, const Listed& b) {
    return folded(a.words) < folded(b.words);
  });
  return entries;
}

Blocks chooser_blocks(const Edition& edition) {
  const Kit& kit = edition.kit;
  const Length width = edition.body.width;
  const TextStyle& body = kit.type().body;
  const Length cell = std::min(body.size * 5.6, width * 0.135);
  const Length name_width = width - cell * 4.6;
  const auto row = [&](const Strings& cells, const TextStyle& style) {
    Frame frame;
    frame.stack(kit.setter.plain(cells[0], style, name_width));
    frame.size = {width, std::max(frame.height(), style.leading)};
    for (int i = 1; i < count_of(cells); ++i) {
      const SharedFrame text = kit.setter.line(cells[i], style);
      frame.place(
          text,
          {i == 5 ? width - text->width() : name_width + cell * (i - 0.5) - text->width() / 2, {}});
    }
    return frame;
  };

  std::vector<const Layout*> games;
  for (const Layout& game : edition.games) games.push_back(&game);
  const auto order = [](const Layout* game) {
    return std::pair{game->variant().facts.players == 1, game->variant().facts.pieces};
  };
  std::stable_sort(games.begin(), games.end(),
                   [&](const Layout* a, const Layout* b) { return order(a) < order(b); });

  TextStyle heads = kit.type().label;
  heads.size = std::min(heads.size, cell / 5.6);
  Frame head = row({"", edition.say("players"), edition.say("minutes"), edition.say("age"),
                    edition.say("pieces"), edition.say("page")},
                   heads);
  head.stroke(Path::line({{}, head.height()}, {width, head.height()}), kit.pen());
  Blocks blocks{{std::move(head)}};
  for (const Layout* game : games) {
    const Facts& facts = game->variant().facts;
    const std::string minutes = facts.most_minutes > facts.least_minutes
                                    ? fmt::format("{}–{}", facts.least_minutes, facts.most_minutes)
                                    : std::to_string(facts.most_minutes);
    Frame line = row({game->name, players_of(edition, *game), facts.most_minutes > 0 ? minutes : "",
                      facts.age > 0 ? fmt::format("{}+", facts.age) : "",
                      facts.pieces > 0 ? std::to_string(facts.pieces) : ""},
                     body);
    Frame number = page_reference(kit, anchor_of(*game));
    const Spot corner{width - number.width(), {}};
    line.place(std::move(number), corner);
    if (count_of(blocks) % 5 == 0) {
      line.stroke(Path::line({{}, line.height()}, {width, line.height()}),
                  {fine_line, kit.inks().line, hair, 1_mm});
    }
    blocks.push_back({std::move(line), 0,
                      count_of(blocks) < 3 || count_of(blocks) + 2 > count_of(games)
                          ? Break::never
                          : (edition.column().is_narrow() ? Break::allowed : Break::reluctant)});
  }
  return blocks;
}

}  // namespace boardprint
