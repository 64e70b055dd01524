#include "compose/sheets/cutouts.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "compose/true_size/poster.hpp"
#include "figures/making/die_net.hpp"

namespace boardprint {
namespace {

[[noreturn]] void reject(Size item) {
  throw Error(fmt::format("a piece of {:.0f} by {:.0f} mm does not fit the sheet", item.width.mm(),
                          item.height.mm()),
              "Use larger paper, smaller pieces, or --counters round.");
}

TrueSizePages sheets_of(const DrawingContext& context, const ScaleCheck& blank,
                        const Equipment& equipment, const BoardSize& size) {
  const Rect room = blank.room.inset(1.5_mm);
  std::vector<Frame> rows =
      cutout_rows(context, equipment, stacks_of(equipment), size, room.width());
  append(rows, dice_rows(context, dice_of(*equipment.rules), room.width()));
  Length widest;
  for (const Frame& row : rows) widest = std::max(widest, row.width());

  TrueSizePages sheets;
  Length top;
  for (const Frame& row : rows) {
    if (row.height() > room.height()) reject({widest, row.height()});
    if (sheets.empty() || top + row.height() > room.bottom) {
      if (count_of(sheets) == most_tiles) {
        throw Error(fmt::format("the pieces would take more than {} sheets", most_tiles),
                    "Use smaller pieces, or larger paper.");
      }
      sheets.push_back({blank.frame});
      top = room.top;
    }
    sheets.back().content.place(row, {room.center().x - widest / 2, top});
    top += row.height();
  }
  return sheets;
}

}  // namespace

std::vector<Frame> shelves(const std::vector<SharedFrame>& items, Length width, Length gap,
                           const std::string& description) {
  const SharedTag tag = tag_of(Meaning::figure, description);
  std::vector<Frame> rows;
  for (const SharedFrame& item : items) {
    if (item->width() > width) reject(item->size);
    if (rows.empty() || rows.back().width() + gap + item->width() > width + negligible) {
      rows.push_back({{-gap, {}}, {}, tag});
    }
    Frame& row = rows.back();
    row.place(item, {row.width() + gap, gap});
    row.size = {row.width() + gap + item->width(), std::max(row.height(), gap + item->height())};
  }
  return rows;
}

std::vector<Frame> cutout_rows(const DrawingContext& context, const Equipment& equipment,
                               const CounterStacks& stacks, const BoardSize& size, Length width) {
  const bool are_round = counter_shape(context.design, *equipment.rules) == CounterShape::round;
  const std::vector<SharedFrame> all = counters(context, equipment, stacks, size);
  return shelves(all, width, are_round ? 2_mm : Length{},
                 context.design.say("describe-counters", {{"count", count_of(all)}}));
}

std::vector<Frame> dice_rows(const DrawingContext& context, int dice, Length width) {
  if (dice == 0) return {};
  return shelves({static_cast<std::size_t>(dice), share(die_net(context, 15_mm))}, width, 4_mm,
                 context.design.say("describe-dice", {{"count", dice}}));
}

std::string cutout_help(const DrawingContext& context, const Rules& rules) {
  constexpr std::array keys{"cut-round", "cut-square",
                            "cut-standing"};  // in the order of CounterShape
  Strings help{context.design.say(keys[static_cast<int>(counter_shape(context.design, rules))])};
  if (rules.traits().has_reversible_pieces) help.push_back(context.design.say("cut-two-sided"));
  return join(help, " ");
}

TrueSizePages cutout_sheets(const DrawingContext& context, const std::string& name,
                            const Equipment& equipment, const BoardSize& size, Size area,
                            bool is_exact) {
  std::string help = cutout_help(context, *equipment.rules);
  if (dice_of(*equipment.rules) > 0) help += " " + context.design.say("cut-dice");
  const ScaleCheck blank =
      scale_check(context, area, context.design.say("pieces-for", {{"name", name}}), help,
                  context.design.say("small-parts"));
  // The widest disc that is cut, before its shape has a say.
  const Length whole = counter_width(equipment.board(), size, CounterShape::round);
  TrueSizePages fewest;
  for (const double scale : counter_scales) {
    TrueSizePages sheets = sheets_of(context, blank, equipment, {size.pitch, whole * scale});
    if (fewest.empty() || sheets.size() < fewest.size()) fewest = std::move(sheets);
    if (fewest.size() == 1 || is_exact) break;
  }
  return fewest;
}

}  // namespace boardprint
