#include "compose/cutouts.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"

#include "compose/poster.hpp"
#include "figures/counters.hpp"
#include "rules/traits.hpp"

namespace boardprint {
namespace {

[[noreturn]] void reject(Size item) {
  throw Error(fmt::format("a piece of {:.0f} by {:.0f} mm does not fit the sheet", item.width.mm(),
                          item.height.mm()),
              "Use larger paper, smaller pieces, or --counters round.");
}

}  // namespace

std::vector<Frame> shelves(const std::vector<SharedFrame>& items, Length width, Length gap) {
  std::vector<Frame> rows;
  for (const SharedFrame& item : items) {
    if (item->width() > width) reject(item->size);
    if (rows.empty() || rows.back().width() + gap + item->width() > width + hair) {
      rows.push_back({{-gap, {}}});
    }
    Frame& row = rows.back();
    row.place(item, {row.width() + gap, gap});
    row.size = {row.width() + gap + item->width(), std::max(row.height(), gap + item->height())};
  }
  return rows;
}

std::vector<Frame> cutout_rows(const Kit& kit, const Equipment& equipment, const BoardSize& size,
                               Length width) {
  const bool are_round = counter_shape(kit.design, *equipment.rules) == CounterShape::round;
  std::vector<Frame> rows =
      shelves(counters(kit, equipment, size), width, are_round ? 2_mm : Length{});
  if (equipment.rules->family() == Family::backgammon) {
    append(rows, shelves({2, share(die_net(kit, 15_mm))}, width, 4_mm));
  }
  return rows;
}

std::string cutout_help(const Kit& kit, const Rules& rules) {
  constexpr std::array keys{"cut-round", "cut-square",
                            "cut-standing"};  // in the order of CounterShape
  Strings help{kit.design.say(keys[static_cast<int>(counter_shape(kit.design, rules))])};
  if (rules.family() == Family::backgammon) help.push_back(kit.design.say("cut-dice"));
  if (is_two_sided(rules)) help.push_back(kit.design.say("cut-two-sided"));
  return join(help, " ");
}

Leaves cutout_leaves(const Kit& kit, const std::string& name, const Equipment& equipment,
                     const BoardSize& size, Size area) {
  const ScaleCheck blank =
      scale_check(kit, area, kit.design.say("pieces-for", {{"name", name}}),
                  cutout_help(kit, *equipment.rules), kit.design.say("small-parts"));
  return packed(blank, cutout_rows(kit, equipment, size, cutout_room(blank).width()));
}

Leaves packed(const ScaleCheck& blank, const std::vector<Frame>& rows) {
  const Rect room = cutout_room(blank);
  Length widest;
  for (const Frame& row : rows) widest = std::max(widest, row.width());

  Leaves leaves;
  Length top;
  for (const Frame& row : rows) {
    if (row.height() > room.height()) reject({widest, row.height()});
    if (leaves.empty() || top + row.height() > room.bottom) {
      if (count_of(leaves) == most_tiles) {
        throw Error(fmt::format("the pieces would take more than {} sheets", most_tiles),
                    "Use smaller pieces, or larger paper.");
      }
      leaves.push_back({blank.frame});
      top = room.top;
    }
    leaves.back().content.place(row, {room.center().x - widest / 2, top});
    top += row.height();
  }
  return leaves;
}

}  // namespace boardprint
