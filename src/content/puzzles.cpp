#include "content/puzzles.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "content/positions.hpp"
#include "content/spoken.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

/// Where the pieces belong to nobody, neither does the move.
std::string mover_in_words(const Template& design, const Variant& variant, Side side) {
  return has_shared_pieces(variant.rules())
             ? design.say("your-move")
             : design.say("to-move", {{"side", side_name(design, variant, side)}});
}

std::string figure_task(const Template& design, const Board& board, const StoredPuzzle& puzzle) {
  const std::string task =
      design.say(puzzle.finish.empty() ? "task-figure" : "task-figure-on",
                 {{"count", Spelled{puzzle.position.crowd()}},
                  {"points", AnyOf{words_of(write_points(board, puzzle.finish))}}});
  return puzzle.name.empty() ? task : puzzle.name + ". " + task;
}

/// The picture cannot show the pieces in hand.
std::string hands_in_words(const Template& design, const Variant& variant,
                           const Position& position) {
  // Where the hands only serve to fill the board, they never run out.
  const Rules& rules = variant.rules();
  if (rules.traits().only_places &&
      position.hand[dark] + position.hand[light] + position.crowd() == rules.board().size()) {
    return {};
  }
  constexpr int plenty = 10;  // too many to run out in any puzzle
  if (std::min(position.hand[dark], position.hand[light]) > plenty) return {};
  Strings hands;
  for (const Side side : {dark, light}) {
    if (position.hand[side] > 0) {
      hands.push_back(design.say("side-with-count", {{"side", side_name(design, variant, side)},
                                                     {"count", int{position.hand[side]}}}));
    }
  }
  return hands.empty() ? "" : design.say("task-hands", {{"hands", join(hands, ", ")}});
}

/// Nor can it show how near a hunter is to a winning catch.
std::string catch_in_words(const Template& design, const Variant& variant,
                           const StoredPuzzle& puzzle) {
  if (puzzle.moves == 0 || puzzle.captures > 0) return {};
  const Position& position = puzzle.position;
  const Army& army = variant.rules().army();
  const Position start = variant.rules().start();
  const Side prey = army.after(position.mover);
  const int taken = army.strength(start, prey) - army.strength(position, prey);
  const bool is_a_hunt = army.strength(start, prey) > 2 * army.strength(start, position.mover);
  return is_a_hunt && !puzzle.answer.back().captures.empty()
             ? design.say("task-taken", {{"count", taken}})
             : "";
}

std::string unseen_in_words(const Template& design, const Variant& variant,
                            const StoredPuzzle& puzzle) {
  return trimmed(hands_in_words(design, variant, puzzle.position) + " " +
                 catch_in_words(design, variant, puzzle));
}

std::string puzzles_lead(const Template& design, const Variant& variant) {
  if (variant.facts.players == 1) return design.say("figures-lead");
  const Rules& rules = variant.rules();
  std::string lead = design.say("puzzles-lead");
  const bool shows_scores =
      rules.traits().keeps_score && any_of(variant.claims.puzzles, [](const StoredPuzzle& puzzle) {
        return puzzle.position.score != BySide<int>{};
      });
  if (shows_scores) lead += " " + design.say("puzzles-scores");
  if (rules.traits().has_extra_turns) return lead + " " + design.say("puzzles-extra-turns");
  if (rules.board().surface() == Surface::hexagons) lead += " " + design.say("puzzles-leaning");
  if (!rules.traits().has_forward) return lead;
  const Army& army = rules.army();
  // Where two sides face each other, one way tells both. In a hunt, it is the pack that must heed
  // it.
  const Side told =
      army.strength(rules.start(), dark) > army.strength(rules.start(), light) ? dark : light;
  for (const Side side : {dark, light}) {
    const Vec way = army.forward(side);
    if (side != told && way.near(army.forward(told) * -1)) continue;
    const char* across = way.x > 0 ? "puzzles-right" : "puzzles-left";
    lead += " " + design.say(way.y == 0 ? across : (way.y > 0 ? "puzzles-up" : "puzzles-down"),
                             {{"side", side_name(design, variant, side)}});
  }
  return lead;
}

/// With an example of each kind of move that the answers use, which is none of their own.
std::string how_to_write(const Template& design, const Variant& variant) {
  const Rules& rules = variant.rules();
  Moves answers;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) append(answers, puzzle.answer);
  std::vector<Played> examples;
  const auto look_at = [&](const Position& position) {
    for (const Move& move : rules.moves(position)) {
      if (!any_of(answers, [&](const Move& used) { return used.route == move.route; }))
        examples.push_back({position, move});
    }
  };
  look_at(rules.start());
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) look_at(puzzle.position);
  Strings sentences;
  for (const auto& [action, key] : {std::pair{Action::place, "write-place"},
                                    {Action::travel, "write-travel"},
                                    {Action::take, "write-take"},
                                    {Action::sow, "write-sow"}}) {
    const Action kind = action;
    if (!any_of(answers, [&](const Move& move) { return move.action == kind; })) continue;
    const Played* example =
        find_if(examples, [&](const Played& one) { return one.move.action == kind; });
    sentences.push_back(design.say(key));
    if (example != nullptr)
      sentences.push_back(design.say("write-like", {{"move", spoken(design, rules, *example)}}));
  }
  return join(sentences, " ");
}

}  // namespace

std::string puzzle_task(const Template& design, const Variant& variant,
                        const StoredPuzzle& puzzle) {
  if (puzzle.moves == 0) return figure_task(design, variant.rules().board(), puzzle);
  const char* key = variant.rules().traits().wins_by_mate ? "task-mate" : "task-win";
  if (puzzle.captures == 1) key = puzzle.moves == 1 ? "task-capture-at-once" : "task-capture";
  if (puzzle.captures > 1) key = puzzle.moves == 1 ? "task-take-at-once" : "task-take";
  if (puzzle.captures > 0 && variant.rules().traits().keeps_score) key = "task-score";
  return design.say(key, {{"mover", mover_in_words(design, variant, puzzle.position.mover)},
                          {"moves", Spelled{puzzle.moves}},
                          {"count", Spelled{puzzle.captures}},
                          {"prey", puzzle.prey.empty() ? design.say("prey") : puzzle.prey}});
}

const Variant& puzzling_variant(const Layout& layout, const Variant& variant) {
  const auto has_some = [](const Variant& one) { return !one.claims.puzzles.empty(); };
  const Variant* first = find_if(layout.variants, has_some);
  return has_some(variant) || first == nullptr ? variant : *first;
}

std::string puzzles_heading(const Template& design, const Variant& variant) {
  return design.say(variant.facts.players == 1 ? "figures" : "game-puzzles");
}

Contents puzzles_to_fill_in(const Template& design, const Variant& variant) {
  if (variant.claims.puzzles.empty()) return {};
  const Content lines = node({.role = Role::figure,
                              .text = design.say("your-answer"),
                              .drawing = WritingLines{},
                              .description = design.say("your-answer")});
  Contents all{paragraph(puzzles_lead(design, variant) + " " + how_to_write(design, variant))};
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    const Node figure = position_figure(design, variant, named_position(variant, puzzle.position),
                                        PositionDrawing::Use::puzzle);
    all.push_back(node({.role = Role::paragraph,
                        .number = count_of(all),
                        .heading = puzzle_task(design, variant, puzzle),
                        .text = unseen_in_words(design, variant, puzzle),
                        .children = {group(Role::gallery, {node(figure), lines})}}));
  }
  return all;
}

Contents puzzles_in_a_row(const Template& design, const Variant& variant,
                          const std::string& answers) {
  Contents figures;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    Node figure = position_figure(design, variant, named_position(variant, puzzle.position));
    figure.number = count_of(figures) + 1;
    figure.text = trimmed(fmt::format("{} {}", puzzle_task(design, variant, puzzle),
                                      unseen_in_words(design, variant, puzzle)));
    figures.push_back(node(std::move(figure)));
  }
  if (figures.empty()) return {};
  const std::string lead = puzzles_lead(design, variant);
  // In large print the row may run over a page, so its lead comes first.
  if (design.is_large_print() && !answers.empty())
    return {remark(lead), group(Role::gallery, std::move(figures)),
            reference(design.say("answers-here"), answers)};
  return {
      group(Role::gallery, std::move(figures)),
      answers.empty() ? remark(lead) : reference(lead + " " + design.say("answers-here"), answers)};
}

}  // namespace boardprint
