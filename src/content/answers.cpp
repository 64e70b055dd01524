#include "content/answers.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "content/positions.hpp"
#include "content/puzzles.hpp"
#include "content/spoken.hpp"
#include "content/strip.hpp"

namespace boardprint {
namespace {

constexpr int hops_in_a_picture = 4;

/// The solver's own moves are bold.
std::string answer_in_words(const Template& design, const Rules& rules, const Puzzle& puzzle) {
  const std::vector<Played> turns = turns_of(rules, puzzle.position, puzzle.answer);
  if (puzzle.moves == 0) return "**" + spoken_line(design, rules, turns) + "**";
  Strings moves;
  for (const Played& turn : turns) {
    const std::string move = spoken(design, rules, turn);
    moves.push_back(turn.before.mover == puzzle.position.mover ? "**" + move + "**" : move);
  }
  return join(moves, ", ");
}

std::string why_it_works(const Template& design, const StoredPuzzle& puzzle) {
  if (!puzzle.why.empty() || !puzzle.idea) return puzzle.why;
  return design.say(fmt::format("idea-{}", idea_names[static_cast<int>(*puzzle.idea)]));
}

Content strip_gallery(const Template& design, const Variant& variant,
                      const std::vector<Illustration>& strip) {
  Contents figures;
  for (const Illustration& step : strip) {
    Node figure = position_figure(design, variant, step);
    figure.number = count_of(figures) + 1;
    figure.text = spoken_line(design, variant.rules(), step.played);
    figures.push_back(node(std::move(figure)));
  }
  return group(Role::gallery, std::move(figures));
}

Content answer_gallery(const Template& design, const Variant& variant, const StoredPuzzle& puzzle) {
  auto strip = strip_of(variant.rules(), puzzle.position, puzzle.answer,
                        puzzle.moves == 0 ? hops_in_a_picture : 1, false);
  for (Illustration& step : strip) step.framing.coordinates = puzzle.moves > 0;
  return strip_gallery(design, variant, strip);
}

std::string solution_score(const Template& design, const StoredSolution& solution) {
  const char* left = solution.score == 1 ? "solution-one" : "solution-left";
  return design.say(solution.counts_moves ? "solution-moves" : left,
                    {{"count", Spelled{solution.score}}});
}

Contents parity_proof(const Template& design, const Variant& variant,
                      const std::string& proved_under = {}) {
  const std::optional<Coloring>& coloring = variant.claims.solution.value().proof;
  if (!coloring) return {};
  const Board& board = variant.rules().board();
  Illustration lettered{.framing = {.crop = board.bounds()},
                        .position = {std::string(board.size(), no_piece)}};
  for (Point point = 0; point < board.size(); ++point) {
    lettered.framing.marks.push_back(
        {point, Mark::Kind::text, std::string(1, coloring->letters[point])});
  }
  Node figure = position_figure(design, variant, lettered);
  figure.description = design.say("describe-letters", {{"letters", coloring->letters}});
  return {paragraph(design.say(proved_under.empty() ? "parity" : "parity-again",
                               {{"name", proved_under},
                                {"a", Spelled{coloring->pegs[0]}},
                                {"b", Spelled{coloring->pegs[1]}},
                                {"c", Spelled{coloring->pegs[2]}}}),
                    design.say("parity-heading"), {node(std::move(figure))})};
}

}  // namespace

Contents answers_in_pictures(const Template& design, const Variant& variant) {
  Contents all;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    all.push_back(paragraph(
        trimmed(puzzle_task(design, variant, puzzle) + " " + why_it_works(design, puzzle)),
        design.say("puzzle-number", {{"number", count_of(all) + 1}}),
        {answer_gallery(design, variant, puzzle)}));
  }
  return all;
}

Contents answers_in_words(const Template& design, const Variant& variant) {
  Strings answers;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    answers.push_back(fmt::format("{}\u00a0{}.",
                                  design.say("answer-number", {{"number", count_of(answers) + 1}}),
                                  answer_in_words(design, variant.rules(), puzzle)));
    if (const std::string why = why_it_works(design, puzzle); !why.empty())
      answers.back() += " " + why;
  }
  // Each begins a line, or its number would be lost among the moves.
  return answers.empty() ? Contents{} : Contents{paragraph(join(answers, "\n\n"))};
}

Contents puzzles_with_answers(const Template& design, const Variant& variant) {
  const Contents row = puzzles_in_a_row(design, variant);
  if (row.empty()) return {};
  Contents all{paragraph(row.back()->text)};
  for (const Content& asked : row.front()->children) {
    const StoredPuzzle& puzzle = variant.claims.puzzles[asked->number - 1];
    const std::string words =
        answer_in_words(design, variant.rules(), puzzle) + ". " + why_it_works(design, puzzle);
    all.push_back(
        node({.role = Role::paragraph,
              .number = asked->number,
              .text = asked->text,
              .children = {node({.role = Role::figure,
                                 .drawing = asked->drawing,
                                 .description = asked->description}),
                           node({.role = Role::hidden,
                                 .heading = design.say("site-answer"),
                                 .children = {paragraph(trimmed(words)),
                                              answer_gallery(design, variant, puzzle)}})}}));
  }
  return all;
}

Contents solution_in_pictures(const Template& design, const Variant& variant) {
  if (!variant.claims.solution) return {};
  const Rules& rules = variant.rules();
  const StoredSolution& solution = *variant.claims.solution;
  Contents all{paragraph(design.say("solutions-lead") + " " + solution_score(design, solution)),
               strip_gallery(design, variant,
                             strip_of(rules, rules.start(), solution.line, hops_in_a_picture,
                                      solution.counts_moves))};
  append(all, parity_proof(design, variant));
  return all;
}

Contents solution_in_words(const Template& design, const Variant& variant,
                           const std::string& heading, std::string& proved_under) {
  if (!variant.claims.solution) return {};
  const Rules& rules = variant.rules();
  const StoredSolution& solution = *variant.claims.solution;
  Contents all{paragraph(
      fmt::format("{} {}.", solution_score(design, solution),
                  spoken_line(design, rules, turns_of(rules, rules.start(), solution.line))),
      heading,
      {node(position_figure(design, variant, named_position(variant, rules.start()),
                            PositionDrawing::Use::legend))})};
  append(all, parity_proof(design, variant, proved_under));
  if (solution.proof && proved_under.empty()) proved_under = heading;
  return all;
}

}  // namespace boardprint
