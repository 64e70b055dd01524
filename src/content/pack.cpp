#include "content/pack.hpp"

#include "base/containers.hpp"
#include "content/answers.hpp"
#include "content/facts.hpp"
#include "content/puzzles.hpp"

namespace boardprint {

Content pack_contents(const Template& design, const std::string& title,
                      const std::vector<PackEntry>& entries, int first, int answer_pages,
                      std::optional<int> pupils) {
  const auto row = [&](Strings cells, const std::string& copies) {
    if (pupils) cells.insert(cells.end() - 1, copies);
    return node(table_row(cells, 2));
  };
  Contents rows{row({design.say("game"), design.say("pack-sheet"), design.say("pack-pages")},
                    design.say("pack-copies"))};
  Contents games;
  for (const PackEntry& entry : entries) {
    const Layout& game = *entry.game;
    const bool is_new = &entry == entries.data() || (&entry - 1)->game != &game;
    const int last = first + entry.pages * entry.copies - 1;
    rows.push_back(
        row({is_new ? game.name : "", design.say("pack-" + entry.kind), number_range(first, last)},
            std::to_string(entry.copies)));
    first = last + 1;
    if (!is_new) continue;
    games.push_back(paragraph(game.variant().aim, game.name));
    games.push_back(remark(facts_in_a_line(design, game, game.variant())));
  }
  if (answer_pages > 0) {
    rows.push_back(row({design.say("pack-for-you"), design.say("answer-key"),
                        number_range(first, first + answer_pages - 1)},
                       "1"));
  }
  Node chapter{.role = Role::chapter, .heading = title};
  chapter.children.push_back(node({.role = Role::title,
                                   .id = "/title",
                                   .heading = title,
                                   .text = design.say("pack-subtitle")}));
  add_section(chapter.children, "/chooser", design.say("contents"),
              {paragraph(pupils ? design.say("pack-counted", {{"pupils", *pupils}})
                                : design.say("pack-masters")),
               group(Role::table, std::move(rows))});
  add_section(chapter.children, "/games", design.say("pack-games"), std::move(games));
  return node(std::move(chapter));
}

Content answer_key(const Template& design, const std::vector<Layout>& games) {
  Node chapter{.role = Role::chapter, .heading = design.say("answer-key")};
  for (const Layout& game : games) {
    const auto add = [&](const char* part, const char* key, const Variant& variant, Contents all) {
      add_section(
          chapter.children, game.id + "/" + part,
          design.say("part-of", {{"part", design.say(key)}, {"name", full_name(game, variant)}}),
          std::move(all));
    };
    const Variant& puzzling = puzzling_variant(game, game.variant());
    add("answer-strips", "answers", puzzling, answers_in_pictures(design, puzzling));
    add("solution-strip", "solution", game.variant(), solution_in_pictures(design, game.variant()));
  }
  if (!chapter.children.empty()) {
    chapter.children.insert(chapter.children.begin(), node({.role = Role::title,
                                                            .id = "/answer-key/title",
                                                            .heading = chapter.heading,
                                                            .text = design.say("pack-subtitle")}));
  }
  return node(std::move(chapter));
}

}  // namespace boardprint
