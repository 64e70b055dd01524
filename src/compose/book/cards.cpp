#include "compose/book/cards.hpp"

#include "compose/drawing_part.hpp"
#include "compose/measures.hpp"
#include "compose/opening.hpp"
#include "compose/short_rules.hpp"

namespace boardprint {

Blocks card_blocks(const Edition& edition, const Layout& game) {
  const Kit& kit = edition.kit;
  const Column column = edition.column(0.68);
  const Variant& variant = game.variant();
  const Length gap = column.line() / 3;
  Frame frame = heading_block(column, game.name).frame;
  frame.stack(kit.setter.prose(variant.aim, kit.type().lead, column.width), gap);
  frame.stack(kit.setter.plain(facts_in_a_line(kit, variant.facts) +
                                   (variant.facts.needs.empty() ? "" : " · " + variant.facts.needs),
                               kit.type().small, column.width));
  frame.stack(short_rules_frame(kit, variant, column.width), gap);
  frame.stack(kit.setter.prose(brief_measures(kit.design, variant.equipment.board()),
                               kit.type().body, column.width, Align::left, edition.say("drawing")),
              gap);
  frame.size.height += gap;
  Blocks blocks{{std::move(frame), 1, Break::allowed, game.name}};
  append(blocks, step_blocks(column, variant.equipment));
  blocks[1].before = Break::reluctant;
  anchor(blocks, anchor_of(game), game.name);
  return blocks;
}

}  // namespace boardprint
