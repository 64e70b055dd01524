#include "compose/drawing_part.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "compose/measures.hpp"
#include "figures/drawing.hpp"
#include "figures/techniques.hpp"
#include "rules/backgammon/tosses.hpp"

namespace boardprint {
namespace {

/// A picture with words at its right, level with its middle.
Frame side_by_side(Frame picture, Frame words, Length gap) {
  Frame frame{{picture.width() + gap + words.width(), std::max(picture.height(), words.height())}};
  const Length left = picture.width() + gap;
  frame.place(std::move(picture), Spot{});
  const Length top = (frame.height() - words.height()) / 2;
  frame.place(std::move(words), {left, top});
  return frame;
}

std::string table_in_words(const backgammon::TossTable& table) {
  std::map<int, Strings> runs;
  for (const auto& [run, number] : table) runs[number].push_back(run);
  Strings entries;
  for (const auto& [number, alike] : runs) {
    entries.push_back(fmt::format("{}\u00a0=\u00a0**{}**", join(alike, " or "), number));
  }
  return join(entries, ", ");
}

}  // namespace

Frame captioned_step(const Kit& kit, Frame picture, int number, const std::string& sentence,
                     Length width) {
  constexpr Length gap = 1.5_mm;
  Frame words = numbered_sentence(kit, number, sentence, width - picture.width() - gap);
  return side_by_side(std::move(picture), std::move(words), gap);
}

Blocks step_blocks(const Column& column, const Equipment& equipment) {
  const Kit& kit = column.kit;
  const Length size = kit.type().caption.size;
  const Bounds& bounds = equipment.board().bounds();
  // Three abreast, for a dense board, or where a fourth would save no row.
  const int steps = count_of(drawing_steps(kit.draft(), equipment, {30_mm, 30_mm}));
  const bool is_dense = std::max(bounds.width(), bounds.height()) > 11.5;
  const int most_abreast = is_dense || (steps + 2) / 3 == (steps + 3) / 4 ? 3 : 4;
  const int abreast = std::clamp(
      static_cast<int>((column.width + column.gutter()) / (size * 11.5 + column.gutter())), 1,
      most_abreast);
  const Length cell = column.cell_width(abreast);
  const bool words_beside = abreast == 1 && !is_dense;
  const Size room = words_beside
                        ? Size{cell * 0.38 * column.zoom, cell * 0.38 * column.zoom}
                        : Size{cell, std::min(cell, size * (is_dense ? 13 : 9.4) * column.zoom)};

  std::vector<Frame> cells;
  for (StepPicture& step : drawing_steps(kit, equipment, room)) {
    const int number = count_of(cells) + 1;
    if (words_beside) {
      cells.push_back(captioned_step(kit, std::move(step.picture), number, step.sentence, cell));
    } else {
      cells.emplace_back().stack(std::move(step.picture));
      cells.back().stack(numbered_sentence(kit, number, step.sentence, cell), 1_mm);
    }
  }
  Blocks rows = in_rows(column, std::move(cells), abreast, 0);
  // Where there is room, the strip reads best in one piece.
  for (Block& row : std::span(rows).subspan(1)) {
    row.before = column.is_narrow() ? Break::allowed : Break::reluctant;
  }
  return rows;
}

std::vector<Note> makeshift_notes(const Template& design, const Variant& variant,
                                  bool with_stand_ins) {
  const Facts& facts = variant.facts;
  const std::string needs =
      facts.needs.empty() && facts.pieces > 0 ? counted(facts.pieces, "piece") : facts.needs;
  std::vector<Note> notes{
      {design.say("pieces-heading"),
       join({needs.empty() ? "" : needs + ".",
             with_stand_ins || facts.telling_apart.empty() ? facts.stand_ins : "",
             facts.telling_apart, design.say("pieces-fit")},
            " ")}};
  notes[0].text = join(words_of(notes[0].text), " ");
  if (!facts.pencil.empty()) notes.push_back({design.say("pencil-heading"), facts.pencil});
  if (variant.rules().family() == Family::backgammon) append(notes, dice_notes(design));
  return notes;
}

std::vector<Note> dice_notes(const Template& design) {
  std::vector<Note> notes{{design.say("dice-slips-heading"), design.say("dice-slips")}};
  for (const backgammon::TossWay& way : backgammon::toss_ways()) {
    notes.push_back({design.say(fmt::format("{}-heading", way.name)),
                     design.say(way.name, {{"first", table_in_words(way.tables.front())},
                                           {"second", table_in_words(way.tables.back())}})});
  }
  return notes;
}

Blocks drawing_blocks(const Column& column, const Variant& variant, bool with_stand_ins) {
  const Template& design = column.kit.design;
  Blocks steps = step_blocks(column, variant.equipment);
  Frame first;
  first.stack(column.kit.setter.prose(design.say("drawing-lead"), column.kit.type().body,
                                      column.long_text_width()));
  first.stack(std::move(steps.front().frame), column.line() / 2);
  steps.front().frame = std::move(first);

  std::vector<Note> notes = measuring_notes(design, variant.equipment.board());
  append(notes, makeshift_notes(design, variant, with_stand_ins));
  append(steps, note_blocks(column, notes));
  Blocks blocks;
  add_headed(blocks, column, design.say("drawing"), std::move(steps));
  return blocks;
}

Blocks technique_cells(const Column& column) {
  const Kit& kit = column.kit;
  const int abreast = column.cell_width(2) >= kit.type().body.size * 19 ? 2 : 1;
  const Length cell = column.cell_width(abreast);
  const Length picture_width = std::min(cell * 0.42, kit.type().body.size * 9.3);
  const TextStyle upright = kit.type().caption.upright();

  std::vector<Frame> cells;
  for (int i = 0; i < count_of(technique_keys); ++i) {
    const std::string key = fmt::format("technique-{}", technique_keys[i]);
    Frame& frame = cells.emplace_back();
    frame.stack(kit.setter.plain(kit.design.say(key + "-heading"), kit.type().subheading, cell));
    Frame words;
    words.stack(kit.setter.prose(kit.design.say(key), upright, cell - picture_width - 3_mm));
    frame.stack(side_by_side(technique_picture(kit, static_cast<Technique>(i), picture_width),
                             std::move(words), 3_mm),
                1_mm);
  }
  Frame lead;
  lead.stack(kit.setter.prose(kit.design.say("techniques-lead"), kit.type().body,
                              column.long_text_width()));
  Blocks blocks{{std::move(lead)}};
  append(blocks, in_rows(column, std::move(cells), abreast, 1));
  // They read best as one page, and the lead is never left alone.
  for (Block& row : std::span(blocks).subspan(1, abreast > 1 ? blocks.size() - 1 : 1)) {
    row.before = Break::reluctant;
  }
  return blocks;
}

Blocks technique_blocks(const Column& column) {
  Blocks blocks;
  add_headed(blocks, column, column.kit.design.say("techniques"), technique_cells(column));
  return blocks;
}

}  // namespace boardprint
