#include "compose/answers.hpp"

#include <fmt/format.h>

#include "base/containers.hpp"
#include "catalog/strip.hpp"
#include "compose/puzzles.hpp"
#include "compose/rule_block.hpp"
#include "figures/picture.hpp"
#include "notation/points.hpp"
#include "rules/traits.hpp"

namespace boardprint {
namespace {

constexpr int hops_in_a_picture = 4;

/// In a text face, the letter l can hardly be told from the figure 1.
std::string legible_name(const Board& board, Point point) {
  return replaced(board.name(point), "l", "ℓ");
}

/// A move as a reader would say it, with no notation to learn: "d2–d3, taking g7".
std::string spoken(const Template& design, const Rules& rules, const Position& before,
                   const Move& move) {
  const Board& board = rules.board();
  if (move.action == Action::pass) return design.say("say-pass");
  Strings names;
  for (const Point point :
       move.action == Action::take ? in_naming_order(board, sorted_set(move.route)) : move.route) {
    names.push_back(legible_name(board, point));
  }
  std::string words =
      move.action == Action::travel
          ? join(names, "–")
          : listed(names, design.say(move.action == Action::take ? "say-to" : "and"));
  if (rules.family() == Family::chess) {
    const auto name_of = [&](Piece piece) {
      return find_if(rules.army().kinds(),
                     [&](const PieceKind& kind) { return kind.letter == piece; })
          ->name;
    };
    words = name_of(before.cells[move.from()]) + " " + words;
    if (move.becomes != no_piece) {
      words = design.say("say-promoting", {{"move", words}, {"piece", name_of(move.becomes)}});
    }
  }
  // A jump's victims go without saying, and so does a piece that is landed on.
  if (move.captures.empty() || move.captures_by_jumping || move.action == Action::take ||
      contains(move.captures, move.to())) {
    return words;
  }
  Strings victims;
  for (const Point point : in_naming_order(board, move.captures)) {
    victims.push_back(legible_name(board, point));
  }
  return design.say("say-taking",
                    {{"move", words},
                     {"victims", victims.size() > 2 ? spelled_out(count_of(victims))
                                                    : listed(victims, design.say("and"))}});
}

/// A run of jumps by one piece is written as one path.
std::string spoken_line(const Template& design, const Rules& rules, std::span<const Played> turns) {
  std::string text;
  for (const Played& turn : turns) {
    if (text.empty() || !continues((&turn - 1)->move, turn.move)) {
      text += (text.empty() ? "" : ", ") + spoken(design, rules, turn.before, turn.move);
      continue;
    }
    for (const Point point : std::span(turn.move.route).subspan(1)) {
      text += "–" + legible_name(rules.board(), point);
    }
  }
  return text;
}

std::vector<Played> turns_of(const Rules& rules, const Puzzle& puzzle) {
  std::vector<Played> turns;
  for (const Illustration& picture : strip_of(rules, puzzle.position, puzzle.answer, 1, true)) {
    append(turns, picture.played);
  }
  return turns;
}

std::string answer_in_words(const Template& design, const Rules& rules, const Puzzle& puzzle) {
  const std::vector<Played> turns = turns_of(rules, puzzle);
  if (puzzle.moves == 0) return spoken_line(design, rules, turns) + ".";
  Strings moves;
  for (const Played& turn : turns) {
    const std::string move = spoken(design, rules, turn.before, turn.move);
    moves.push_back(turn.before.mover == puzzle.position.mover ? "**" + move + "**" : move);
  }
  return join(moves, ", ") + ".";
}

/// As many abreast as will go, each over its number and its moves.
Blocks strip_blocks(const Column& column, const Variant& variant,
                    const std::vector<Illustration>& strip) {
  const Kit& kit = column.kit;
  // Where play keeps to the dark squares, the pieces have room on a smaller board.
  const Board& board = variant.rules().board();
  const double share = board.size() < count_of(board.cells()) ? 0.8 : 1;
  const Length least =
      kit.design.least_pitch * (variant.rules().family() == Family::chess ? 1.2 : share);
  const bool is_short = strip.size() <= 8;
  Length needed = kit.type().caption.size * (is_short ? 10 : 7);
  for (const Illustration& step : strip) {
    needed = std::max(needed, Picture(kit, variant.equipment, step).size_at(least).width);
  }
  const int abreast = std::clamp(
      static_cast<int>((column.width + column.gutter()) / (needed + column.gutter())), 1, 6);
  const Length cell = column.cell_width(abreast);

  std::vector<Frame> cells;
  for (const Illustration& step : strip) {
    const Picture picture(kit, variant.equipment, step);
    Frame& frame = cells.emplace_back();
    frame.stack(picture.draw(std::min(
        picture.pitch_within({cell, cell * 10}),
        kit.design.usual_pitch * (board.size() <= 25 && is_short ? 1.5 : 1) * column.zoom)));
    frame.stack(numbered_sentence(kit, count_of(cells),
                                  spoken_line(kit.design, variant.rules(), step.played), cell),
                0.5_mm);
  }
  Blocks rows = in_rows(column, std::move(cells), abreast, 0);
  // A strip that runs overleaf has no heading there, so it stays whole if it can.
  for (Block& row : rows) row.before = Break::reluctant;
  return rows;
}

Blocks under(const Column& column, const std::string& heading, const std::string& text,
             Blocks strip) {
  Frame first;
  first.stack(column.kit.setter.prose(text, column.kit.type().body, column.long_text_width(),
                                      Align::left, heading));
  first.stack(std::move(strip.front().frame), column.line() / 3);
  strip.front() = {std::move(first), 1, Break::allowed, heading};
  return strip;
}

Blocks parity_blocks(const Column& column, const Variant& variant, const std::string& name) {
  const Rules& rules = variant.rules();
  const Parity parity = parity_of(rules, rules.start());
  if (!is_for_clearing(rules) || !parity.finishes.empty() || parity.colorings.size() != 1) {
    return {};
  }
  const Coloring& coloring = parity.colorings.front();
  Illustration lettered{.framing = {.crop = rules.board().bounds()},
                        .position = {std::string(rules.board().size(), no_piece)}};
  for (Point point = 0; point < rules.board().size(); ++point) {
    lettered.framing.marks.push_back(
        {point, Mark::Kind::text, std::string(1, coloring.letters[point])});
  }
  const Template& design = column.kit.design;
  const std::string text = design.say("parity", {{"a", spelled_out(coloring.pegs[0])},
                                                 {"b", spelled_out(coloring.pegs[1])},
                                                 {"c", spelled_out(coloring.pegs[2])}});
  const std::string heading = (name.empty() ? "" : name + ". ") + design.say("parity-heading");
  return rule_blocks({column.kit, column.width, column.zoom * 1.5}, variant.equipment,
                     {heading, text, {lettered}});
}

}  // namespace

Blocks answer_blocks(const Column& column, const Variant& variant) {
  const Template& design = column.kit.design;
  Blocks blocks;
  int number = 0;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    auto strip = strip_of(variant.rules(), puzzle.position, puzzle.answer,
                          puzzle.moves == 0 ? hops_in_a_picture : 1, false);
    for (Illustration& step : strip) {
      step.framing.coordinates = puzzle.moves > 0;
    }
    append(blocks,
           under(column, design.say("puzzle-number", {{"number", std::to_string(++number)}}),
                 puzzle_task(design, variant, puzzle), strip_blocks(column, variant, strip)));
  }
  return blocks;
}

Strings answers_in_words(const Template& design, const Variant& variant) {
  Strings answers;
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    answers.push_back(answer_in_words(design, variant.rules(), puzzle));
  }
  return answers;
}

Blocks solution_blocks(const Column& column, const Variant& variant, const std::string& heading) {
  if (!variant.claims.solution) return {};
  const Rules& rules = variant.rules();
  const Moves& line = variant.claims.solution->line;
  const bool counts_moves = aim_of(variant, true).counts_moves;
  const int score = score_of(rules, rules.start(), line, aim_of(variant, true));
  const char* key =
      counts_moves ? "solution-moves" : (score == 1 ? "solution-one" : "solution-left");
  const std::string text = column.kit.design.say(key, {{"count", spelled_out(score)}});
  Blocks blocks =
      under(column, heading, text,
            strip_blocks(column, variant,
                         strip_of(rules, rules.start(), line, hops_in_a_picture, counts_moves)));
  append(blocks, parity_blocks(column, variant, heading));
  return blocks;
}

}  // namespace boardprint
