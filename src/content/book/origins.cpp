#include "content/book/origins.hpp"

#include <map>

#include "base/containers.hpp"

namespace boardprint {

Contents world_map(const Selection& selection) {
  const Template& design = selection.design;
  MapDrawing map{selection.book().world};
  Strings placed;
  Strings unplaced;
  for (const Layout& game : selection.games) {
    const History& history = game.history;
    if (!history.at) {
      unplaced.push_back(game.name);
      continue;
    }
    auto place = std::find_if(map.places.begin(), map.places.end(),
                              [&](const MapPlace& other) { return other.name == history.place; });
    if (place == map.places.end()) place = map.places.insert(place, {history.place, *history.at});
    place->games.push_back(&game);
    placed.push_back(design.say("game-in-place", {{"name", game.name}, {"place", history.place}}));
  }
  if (placed.empty()) return {};
  std::ranges::stable_sort(map.places, {}, [&](const MapPlace& place) {
    return design.words.language().sort_key(place.name);
  });
  // No map has room for them all in large type, so a list follows it.
  map.names_games = !design.is_large_print();
  Contents all{
      group(Role::gallery,
            {node({.role = Role::figure,
                   .drawing = map,
                   .description = design.say("describe-map", {{"games", placed}})})}),
      remark(design.say("map-note", {{"count", count_of(unplaced)}, {"games", unplaced}}))};
  if (map.names_games) return all;
  for (const MapPlace& place : map.places) {
    Contents games;
    for (const Layout* game : place.games)
      games.push_back(node({.role = Role::entry, .text = game->name, .target = game->id}));
    add_section(all, "", place.name, std::move(games));
  }
  return all;
}

Contents timeline(const Selection& selection) {
  const Template& design = selection.design;
  if (!any_of(selection.games, [](const Layout& game) { return game.history.year.has_value(); })) {
    return {};
  }
  std::multimap<int, Content> sorted;
  Strings undated;
  for (const Layout& game : selection.games) {
    const History& history = game.history;
    if (!history.year) {
      undated.push_back(game.name);
      continue;
    }
    const Arguments names{{"name", game.name}, {"place", history.place}};
    sorted.emplace(
        *history.year,
        node({.role = Role::entry,
              .heading = history.when,
              .text = history.place.empty() ? game.name : design.say("game-in-place", names),
              .target = game.id,
              .theme = game.theme}));
  }
  Contents entries;
  for (const auto& [year, entry] : sorted) entries.push_back(entry);
  if (!undated.empty())
    entries.push_back(remark(design.say("timeline-note", {{"games", undated}})));
  return entries;
}

Contents bibliography(const Selection& selection) {
  const Template& design = selection.design;
  std::map<std::pair<std::string, std::string>, Strings> works;
  for (const Layout& game : selection.games) {
    for (const auto& [work, part] : game.history.sources) {
      Strings& parts = works[{design.words.language().sort_key(replaced(work, "*", "")), work}];
      if (!part.empty()) parts.push_back(part);
    }
  }
  Strings all;
  for (const auto& [work, parts] : works) {
    all.push_back(design.say(
        "source",
        {{"work", work.second}, {"count", count_of(parts)}, {"parts", sorted_set(parts)}}));
  }
  if (all.empty()) return {};
  return {paragraph(design.say("sources-lead")),
          paragraph(join(all, design.is_large_print() ? "\n\n" : design.say("between-sources")))};
}

}  // namespace boardprint
