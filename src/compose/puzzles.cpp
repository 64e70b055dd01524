#include "compose/puzzles.hpp"

#include <fmt/format.h>

#include "base/containers.hpp"
#include "compose/rule_block.hpp"
#include "figures/diagram.hpp"
#include "notation/points.hpp"
#include "rules/traits.hpp"

namespace boardprint {
namespace {

/// Where the pieces belong to nobody, neither does the move.
std::string mover_in_words(const Template& design, const Variant& variant, Side side) {
  const auto& kinds = variant.rules().army().kinds();
  const Position start = variant.rules().start();
  const bool is_neutral =
      start.hand == BySide<int>{} && !start.is_bare() && all_of(kinds, [&](const PieceKind& kind) {
        return kind.side == dark || !contains(start.cells, kind.letter);
      });
  return is_neutral ? design.say("your-move")
                    : design.say("to-move", {{"side", side_name(design, variant, side)}});
}

std::string figure_task(const Template& design, const Board& board, const StoredPuzzle& puzzle) {
  const std::string task = design.say(
      puzzle.finish.empty() ? "task-figure" : "task-figure-on",
      {{"count", spelled_out(puzzle.position.crowd())},
       {"points", listed(words_of(write_points(board, puzzle.finish)), design.say("or"))}});
  return puzzle.name.empty() ? task : puzzle.name + ". " + task;
}

/// The picture cannot show the pieces in hand.
std::string hands_in_words(const Template& design, const Variant& variant,
                           const Position& position) {
  // Where the hands only serve to fill the board, they never run out.
  if (position.hand[dark] + position.hand[light] + position.crowd() ==
      variant.rules().board().size()) {
    return {};
  }
  Strings hands;
  for (const Side side : {dark, light}) {
    if (position.hand[side] > 0) {
      hands.push_back(
          fmt::format("{}\u00a0{}", side_name(design, variant, side), position.hand[side]));
    }
  }
  return hands.empty() ? "" : design.say("task-hands", {{"hands", join(hands, ", ")}});
}

Illustration picture_of(const Variant& variant, const StoredPuzzle& puzzle) {
  return {.framing = {.crop = variant.rules().board().bounds(), .coordinates = true},
          .position = puzzle.position};
}

Frame answer_lines(const Column& column, Length width) {
  const Kit& kit = column.kit;
  const Length indent = kit.type().body.size * 1.7;
  Frame frame;
  frame.stack(kit.setter.line(kit.design.say("your-answer"), kit.type().label), {}, indent);
  for (int line = 0; line < 3; ++line) {
    frame.size.height += column.line() * 1.7;
    frame.stroke(Path::line({indent, frame.height()}, {width, frame.height()}),
                 {fine_line, kit.inks().line, hair, 1_mm});
  }
  frame.size.height += column.line();
  return frame;
}

std::string lead(const Template& design, const Variant& variant) {
  if (variant.facts.players == 1) return design.say("figures-lead");
  const Rules& rules = variant.rules();
  if (!has_forward(rules)) return design.say("puzzles-lead");
  return design.say("puzzles-lead") + " " +
         design.say(rules.army().forward(light) > 0 ? "puzzles-up" : "puzzles-down",
                    {{"side", side_name(design, variant, light)}});
}

}  // namespace

std::string puzzle_task(const Template& design, const Variant& variant,
                        const StoredPuzzle& puzzle) {
  if (puzzle.moves == 0) return figure_task(design, variant.rules().board(), puzzle);
  const char* key = variant.rules().family() == Family::chess ? "task-mate" : "task-win";
  if (puzzle.captures == 1) key = puzzle.moves == 1 ? "task-capture-at-once" : "task-capture";
  if (puzzle.captures > 1) key = puzzle.moves == 1 ? "task-take-at-once" : "task-take";
  return design.say(key, {{"mover", mover_in_words(design, variant, puzzle.position.mover)},
                          {"moves", spelled_out(puzzle.moves)},
                          {"count", spelled_out(puzzle.captures)},
                          {"prey", puzzle.prey.empty() ? design.say("prey") : puzzle.prey}});
}

Blocks puzzle_blocks(const Column& column, const Variant& variant) {
  if (variant.claims.puzzles.empty()) return {};
  const Kit& kit = column.kit;
  Blocks blocks = note_blocks(column, {{"", lead(kit.design, variant)}});
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    const Section section{puzzle_task(kit.design, variant, puzzle),
                          hands_in_words(kit.design, variant, puzzle.position),
                          {picture_of(variant, puzzle)}};
    append(blocks, rule_blocks({kit, column.width, column.zoom * 1.55}, variant.equipment, section,
                               static_cast<int>(&puzzle - variant.claims.puzzles.data()) + 1));
    const Size spare = blocks.back().spare;
    if (spare.height > column.line() * 7) {
      tuck(blocks.back(), answer_lines(column, spare.width), {});
    }
  }
  return blocks;
}

Blocks puzzle_rows(const Column& column, const Variant& variant) {
  if (variant.claims.puzzles.empty()) return {};
  const Template& design = column.kit.design;
  Section section{"", lead(design, variant)};
  for (const StoredPuzzle& puzzle : variant.claims.puzzles) {
    Illustration& picture = section.pictures.emplace_back(picture_of(variant, puzzle));
    picture.caption = fmt::format("**{}**\u2002{} {}", section.pictures.size(),
                                  puzzle_task(design, variant, puzzle),
                                  hands_in_words(design, variant, puzzle.position));
  }
  return rule_blocks({column.kit, column.width, column.zoom * 1.15}, variant.equipment, section);
}

std::vector<Note> best_play_notes(const Template& design, const Variant& variant) {
  if (!variant.claims.best_play) return {};
  return {{design.say("best-play"), variant.claims.best_play->text}};
}

std::string summary_of(const Variant& variant, const Variant& shown) {
  const auto& note = variant.claims.best_play;
  const bool is_news =
      note && (!shown.claims.best_play || shown.claims.best_play->text != note->text);
  return is_news ? variant.summary + " " + note->text : variant.summary;
}

}  // namespace boardprint
