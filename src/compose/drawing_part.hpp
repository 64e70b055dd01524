// "Draw it yourself": the steps, the measures and the pieces for one game, and the techniques for
// all.
#pragma once

#include "catalog/layout.hpp"
#include "compose/column.hpp"

namespace boardprint {

/// A picture with its numbered sentence at the right.
Frame captioned_step(const Kit& kit, Frame picture, int number, const std::string& sentence,
                     Length width);

/// The numbered strip alone.
Blocks step_blocks(const Column& column, const Equipment& equipment);

/// What to play with. `with_stand_ins` repeats what the strip of facts says, for pages that lack
/// it.
std::vector<Note> makeshift_notes(const Template& design, const Variant& variant,
                                  bool with_stand_ins);

Blocks drawing_blocks(const Column& column, const Variant& variant, bool with_stand_ins);

/// Fair ways to do without dice.
std::vector<Note> dice_notes(const Template& design);

/// The general techniques, without their heading and with it.
Blocks technique_cells(const Column& column);
Blocks technique_blocks(const Column& column);

}  // namespace boardprint
