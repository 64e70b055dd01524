#include "content/book/lists.hpp"

#include <fmt/core.h>
#include <map>

#include <utility>
#include "base/containers.hpp"
#include "content/facts.hpp"

namespace boardprint {
namespace {

Content entry(std::string words, std::string target) {
  return node({.role = Role::entry, .text = std::move(words), .target = std::move(target)});
}

Contents entries_for(const Contents& sections) {
  Contents entries;
  for (const Content& section : sections) entries.push_back(entry(section->heading, section->id));
  return entries;
}

/// So that a narrow caption does not break as "Two-/Color Swap" or "Dai/Hasami Shogi".
std::string with_short_start_tied(const std::string& name) {
  return rewritten(rewritten(name, R"(^(\S{1,4}) (\S{1,7} ))", "\\1\u00a0\\2"),
                   R"(^(\w{1,4})-(\w{1,7} ))", "\\1\u2011\\2");
}

}  // namespace

Contents contents_list(const Selection& selection, const Contents& before, const Contents& after) {
  Contents all = entries_for(before);
  Contents of_a_kind;
  for (const Layout& game : selection.games) {
    of_a_kind.push_back(entry(game.name, game.id));
    const std::string kind = kind_name(selection.design, game);
    if (&game == &selection.games.back() || kind_name(selection.design, *(&game + 1)) != kind) {
      add_section(all, "", kind, std::exchange(of_a_kind, {}));
    }
  }
  add_section(all, "", selection.design.say("at-the-back"), entries_for(after));
  return all;
}

Content chooser_table(const Selection& selection) {
  const Template& design = selection.design;
  std::multimap<int, Content> sorted;
  for (const Layout& game : selection.games) {
    const Facts& facts = game.variant().facts;
    const FactRanges ranges = ranges_of(game, game.variant());
    Node row = table_row(
        {game.name, kind_name(design, game), ranges.players,
         ranges.most_minutes > 0 ? number_range(ranges.least_minutes, ranges.most_minutes) : "",
         facts.age > 0 ? fmt::format("{}+", facts.age) : "",
         facts.pieces > 0 ? std::to_string(facts.pieces) : ""},
        2);
    row.children.push_back(reference("", game.id));
    sorted.emplace(facts.pieces, node(std::move(row)));
  }
  Strings heads;
  for (const char* key : {"game", "kind", "players", "minutes", "age", "pieces", "page"}) {
    heads.push_back(design.say(key));
  }
  Contents rows{node(table_row(heads, 2))};
  for (const auto& [order, row] : sorted) rows.push_back(row);
  return group(Role::table, std::move(rows));
}

Content picture_chooser(const Selection& selection) {
  const Template& design = selection.design;
  std::multimap<std::pair<bool, int>, Content> sorted;
  for (const Layout& game : selection.games) {
    const Variant& variant = game.variant();
    const Facts& facts = variant.facts;
    sorted.emplace(std::pair{facts.players == 1, facts.age},
                   node({.role = Role::figure,
                         .heading = with_short_start_tied(game.name),
                         .text = design.say("age-and-page", {{"age", facts.age}}),
                         .target = game.id,
                         .drawing = MiniatureDrawing{&variant},
                         .description = design.say("describe-miniature", {{"name", game.name}})}));
  }
  Contents figures;
  for (const auto& [order, figure] : sorted) figures.push_back(figure);
  return group(Role::gallery, std::move(figures));
}

Contents index_entries(const Selection& selection) {
  const Template& design = selection.design;
  std::multimap<std::string, Content> sorted;
  const Language& language = design.words.language();
  const Strings articles = words_of(language.lowercase(design.say("index-skips")));
  const auto article_and_rest =
      [&](const std::string& name) -> std::pair<std::string, std::string> {
    const std::size_t space = name.find(' ');
    if (space == std::string::npos ||
        !contains(articles, language.lowercase(name.substr(0, space))))
      return {"", language.capitalized(name)};
    return {name.substr(0, space), language.capitalized(name.substr(space + 1))};
  };
  const auto add = [&](const std::string& words, const Layout& game) {
    sorted.emplace(language.sort_key(words), entry(words, game.id));
  };
  for (const Layout& game : selection.games) {
    const auto [article, rest] = article_and_rest(game.name);
    add(article.empty() ? rest
                        : design.say("index-inverted", {{"name", rest}, {"article", article}}),
        game);
    for (const std::string& other : game.also_called)
      add(fmt::format("{} ({})", article_and_rest(other).second, game.name), game);
  }
  Contents all;
  for (const auto& [key, line] : sorted) all.push_back(line);
  return all;
}

}  // namespace boardprint
