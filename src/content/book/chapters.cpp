#include "content/book/chapters.hpp"

#include "base/containers.hpp"
#include "content/boards.hpp"
#include "content/drawing_guide.hpp"
#include "content/drawing_steps.hpp"
#include "content/facts.hpp"
#include "content/measures.hpp"
#include "content/positions.hpp"
#include "content/puzzles.hpp"
#include "content/rules.hpp"
#include "content/short_rules.hpp"

namespace boardprint {
namespace {

constexpr std::size_t most_reminding_pictures = 12;

Contents chapter_puzzles(const Template& design, const Layout& game) {
  Contents all;
  for (const Variant& variant : game.variants) {
    const Contents row = puzzles_in_a_row(design, variant, answers_id(game));
    if (!row.empty() && &variant != &game.variant()) all.push_back(paragraph("", variant.name));
    append(all, row);
  }
  return all;
}

}  // namespace

Content book_chapter(const Selection& selection, const Layout& game) {
  const Template& design = selection.design;
  const Variant& variant = game.variant();
  GameBoards boards = boards_of(design, game);
  Directions directions{.to_boards = std::move(boards.directions), .speaks_for_variants = true};
  if (selection.has_at_back("answers") && variant.claims.solution) {
    directions.to_solution = reference(design.say("solution-here"), solution_id(game));
  }
  // A book explains its signs once, and prints puzzles only if it prints their answers.
  std::vector<Passage> passages = design.passages;
  std::erase(passages, Passage::key);
  std::erase(passages, Passage::puzzles);
  Contents parts = passages_of(design, game, variant, passages, directions);
  if (contains(design.prints, Printable::drawing)) {
    parts.push_back(
        brief_drawing(design, game, variant,
                      selection.has_in_front("techniques") ? book_part("techniques") : ""));
  }
  if (selection.has_at_back("answers")) {
    add_section(parts, game.id + "/puzzles", puzzles_heading(design, variant),
                chapter_puzzles(design, game));
  }
  add_section(parts, game.id + "/boards",
              design.say("more-boards", {{"count", count_of(boards.others)}}), boards.others);
  Contents in_short = short_rules(design, variant);
  if (!variant.aim.empty()) in_short.insert(in_short.begin(), remark(variant.aim));
  Contents reminder;
  add_section(reminder, game.id + "/short-rules", design.say("in-short", {{"name", game.name}}),
              std::move(in_short));
  if (Contents pictures = rule_pictures(design, variant, true); !pictures.empty()) {
    // The first rules, on how the pieces move, are those that get looked up.
    pictures.resize(std::min(pictures.size(), most_reminding_pictures));
    add_section(reminder, game.id + "/pictures", "", {group(Role::gallery, std::move(pictures))});
  }
  add_section(parts, game.id + "/reminder", "", std::move(reminder));
  parts.push_back(boards.main);
  return chapter_of(game, variant, std::move(parts));
}

Contents pictures_of_reminder(const Node& reminder) {
  return reminder.children.size() > 1 ? reminder.children.back()->children.front()->children
                                      : Contents{};
}

Contents reminder_with(const Node& reminder, int pictures) {
  Contents parts{reminder.children.front()};
  if (pictures == 0) return parts;
  Contents figures = pictures_of_reminder(reminder);
  figures.resize(pictures);
  add_section(parts, reminder.children.back()->id, "", {group(Role::gallery, std::move(figures))});
  return parts;
}

Content pointer_to(const Template& design, const Node& moved) {
  // Each variant leads to its own board already.
  if (moved.part() == "boards") return nullptr;
  return reference(design.say("moved-here", {{"part", moved.heading}}), moved.id);
}

Content game_card(const Selection& selection, const Layout& game) {
  const Template& design = selection.design;
  const Variant& variant = game.variant();
  const std::string& needs = variant.facts.needs;
  Contents parts{
      node({.role = Role::lead, .text = variant.aim}),
      remark(facts_in_a_line(design, game, variant) + (needs.empty() ? "" : " · " + needs))};
  append(parts, short_rules(design, variant));
  Contents pictures = telling_move(design, variant);
  // A race shows its way.
  const bool is_a_race = variant.rules().traits().follows_a_track;
  if (!variant.start.position.is_bare() || is_a_race) {
    Illustration start = variant.start;
    if (!is_a_race) start.caption = design.say("start-like-this");
    pictures.insert(pictures.begin(), node(position_figure(design, variant, start)));
  }
  if (!pictures.empty()) parts.push_back(group(Role::gallery, std::move(pictures)));
  const Layout* first = find_if(selection.games, [&](const Layout& other) {
    return are_drawn_alike(other.variant().equipment, variant.equipment);
  });
  if (first == &game || !selection.is_in_cards()) {
    parts.push_back(node({.role = Role::paragraph,
                          .id = game.id + "/drawing",
                          .heading = design.say("drawing"),
                          .text = trimmed(signs_listed(design, variant.equipment) + " " +
                                          brief_measures(design, variant.equipment.board())),
                          .children = {drawing_steps(design, variant.equipment, true)}}));
  } else {
    parts.push_back(
        reference(design.say("drawing-here", {{"name", first->name}}), first->id + "/drawing"));
  }
  return node({.role = Role::card,
               .id = game.id,
               .heading = game.name,
               .language = game.language,
               .theme = game.theme,
               .is_bookmarked = true,
               .children = std::move(parts)});
}

Content short_chapter(const Selection& selection, const Layout& game) {
  Node card = *game_card(selection, game);
  card.role = Role::section;
  card.id += "/short-rules";
  card.is_bookmarked = false;
  return chapter_of(game, game.variant(), {node(std::move(card))});
}

}  // namespace boardprint
