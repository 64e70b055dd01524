#include "compose/book/counter_sheets.hpp"

#include "base/containers.hpp"
#include "compose/blocks/headings.hpp"
#include "compose/board_place.hpp"
#include "compose/sheets/cutouts.hpp"
#include "content/boards.hpp"
#include "figures/board/play_board.hpp"
#include "figures/making/counters.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

const Equipment& equipment_on(const PrintedBoard& printed) {
  return *std::get<BoardDrawing>(printed.board->drawing).equipment;
}

bool is_a_race_for_many(const PrintedBoard& printed) {
  return equipment_on(printed).rules->traits().lots &&
         any_of(printed.game->variants,
                [](const Variant& variant) { return variant.facts.players > 2; });
}

/// Animals, and a race's third color, are worth cutting out even where coins would do.
/// A crown comes only by promotion.
bool wants_its_own_set(const PrintedBoard& printed) {
  const Equipment& equipment = equipment_on(printed);
  const std::string start = equipment.rules->start().cells;
  return is_a_race_for_many(printed) || !coins_will_serve(equipment, printed.size) ||
         any_of(equipment.looks, [&](const auto& kind) {
           return kind.second.emblem && contains(start, kind.first);
         });
}

/// Enough for each of the variants that are played on the board.
CounterStacks stacks_for(const PrintedBoard& printed) {
  CounterStacks all;
  for (const Variant& variant : printed.game->variants) {
    if (!are_drawn_alike(variant.equipment, equipment_on(printed))) continue;
    for (const CounterStack& stack : stacks_of(variant.equipment)) {
      CounterStack* held =
          find_if(std::span(all), [&](const CounterStack& one) { return one.is_like(stack); });
      if (held == nullptr) {
        all.push_back(stack);
      } else if (held->needed < stack.needed) {
        *held = stack;
      }
    }
  }
  return all;
}

struct CounterSet {
  const PrintedBoard* printed;
  CounterStacks stacks;
  std::vector<const PrintedBoard*> served;
};

/// No counter in a book is cut wider than a penny, however much room its board has.
Length width_for(const CounterSet& set) { return std::min(set.printed->size.piece, 19_mm); }

/// Whether it has like counters: as many, and small enough, but not too small.
bool serves(const DrawingContext& context, const CounterSet& set, const CounterSet& other) {
  const Length piece = width_for(set);
  const Length room = width_for(other);
  if (piece > room || (piece < room * 0.8 && set.printed->game != other.printed->game))
    return false;
  // Its board has a home in the color of each seat.
  const auto colors = [&](const CounterSet& one) {
    return context.palette_of(*equipment_on(*one.printed).theme).sides;
  };
  if (is_a_race_for_many(*other.printed) && colors(set) != colors(other)) return false;
  return all_of(other.stacks, [&](const CounterStack& wanted) {
    return any_of(set.stacks, [&](const CounterStack& held) {
      return held.is_like(wanted) && held.needed + held.spare >= wanted.needed;
    });
  });
}

std::vector<CounterSet> sets_for(const DrawingContext& context,
                                 std::span<const PrintedBoard> boards) {
  std::vector<CounterSet> wanted;
  for (const PrintedBoard& printed : boards) {
    if (wants_its_own_set(printed)) wanted.push_back({&printed, stacks_for(printed)});
  }
  const auto size_of_set = [](const CounterSet& set) {
    int count = 0;
    for (const CounterStack& stack : set.stacks) count += stack.needed;
    return count;
  };
  std::stable_sort(wanted.begin(), wanted.end(), [&](const CounterSet& a, const CounterSet& b) {
    return size_of_set(a) > size_of_set(b);
  });
  std::vector<CounterSet> sets;
  for (const CounterSet& one : wanted) {
    auto set = std::find_if(sets.begin(), sets.end(),
                            [&](const CounterSet& other) { return serves(context, other, one); });
    if (set == sets.end()) set = sets.insert(set, one);
    set->served.push_back(one.printed);
  }
  return sets;
}

/// Its games. One that has another set too is named with its variant.
std::string name_of_set(const CounterSet& set, const std::vector<CounterSet>& all) {
  Strings names;
  for (const PrintedBoard* printed : set.served) {
    const bool has_another = any_of(all, [&](const CounterSet& other) {
      return &other != &set && any_of(other.served, [&](const PrintedBoard* one) {
        return one->game == printed->game;
      });
    });
    const std::string& name = has_another ? printed->board->heading : printed->game->name;
    if (!contains(names, name)) names.push_back(name);
  }
  return join(names, "\u00a0· ");
}

struct CutoutSet {
  std::string name;
  std::string help;
  std::vector<Frame> rows;
  Strings anchors;
  Length clearance;  // under its name, where the rows bring none of their own
};

/// As many of each side as any game takes that has no set of its own.
CutoutSet plain_counters(const DrawingContext& context, std::span<const PrintedBoard> boards,
                         Length width, double scale) {
  const Length radius = 8.5_mm * scale;
  constexpr Length gap = 1_mm;
  std::array<int, 2> counts{12, 12};
  for (const PrintedBoard& printed : boards) {
    if (wants_its_own_set(printed)) continue;
    std::array<int, 2> needed{};
    for (const CounterStack& stack : stacks_for(printed)) {
      if (stack.side != no_side) needed[stack.side % 2] += stack.needed;
    }
    for (const Side side : {dark, light}) counts[side] = std::max(counts[side], needed[side]);
  }
  const int in_a_row = std::max(1, static_cast<int>((width + gap) / (radius * 2 + gap)));
  counts[light] += (in_a_row - (counts[dark] + counts[light]) % in_a_row) % in_a_row;
  std::vector<SharedFrame> all;
  for (const Side side : {dark, light}) {
    Frame counter{{radius * 2, radius * 2}};
    counter.place(counter_face(context, {}, side, radius), {radius, radius});
    all.insert(all.end(), counts[side], share(std::move(counter)));
  }
  return {context.design.say("plain-counters"), context.design.say("plain-counters-help"),
          shelves(all, width, gap,
                  context.design.say("describe-counters", {{"count", count_of(all)}}))};
}

CutoutSet game_set(const DrawingContext& context, const CounterSet& set, std::string name,
                   Length width, double scale) {
  const Equipment& equipment = equipment_on(*set.printed);
  const Rules& rules = *equipment.rules;
  BoardSize size = set.printed->size;
  Template design = context.design;
  // Twelve standing pieces abreast make three rows of chessmen, which is one sheet.
  if (counter_shape(design, rules) == CounterShape::standing) {
    size.piece = std::min({size.piece, width / 12.05 / standing_share, 21_mm}) * scale;
  } else {
    if (size.piece < smallest_coin) design.counters = CounterShape::square;
    size.piece = width_for(set) * scale;
  }
  const DrawingContext cut{design, context.setter};
  // The head of the page says all that flat counters need.
  const CounterShape shape = counter_shape(design, rules);
  std::string help;
  if (shape == CounterShape::standing) {
    help = cutout_help(cut, rules);
  } else if (rules.traits().has_reversible_pieces) {
    help = design.say("cut-two-sided");
  }
  Strings anchors;
  for (const PrintedBoard* printed : set.served) anchors.push_back(counters_id(*printed->board));
  return {std::move(name), help, cutout_rows(cut, equipment, set.stacks, size, width), anchors,
          shape == CounterShape::round ? Length{} : 1.3_mm};
}

Length height_of(const CutoutSet& set) {
  Length height;
  for (const Frame& row : set.rows) height += row.height();
  return height;
}

const TextStyle& style_of_notes(const DrawingContext& context) {
  return context.design.is_large_print() ? context.type().body : context.type().small;
}

/// A set goes on the first sheet that holds it whole. Failing that it starts a new one, or if it
/// `may_split`, fills the last. Each part bears its name.
void add_set(std::vector<Frame>& sheets, const DrawingContext& context, const CutoutSet& set,
             const Frame& blank, Size page, bool may_split) {
  const auto label = [&](const std::string& words) {
    Frame frame{{page.width, 2.4_mm}};
    frame.stack(
        context.setter.prose(words, style_of_notes(context), page.width, Align::left, set.name));
    frame.size.height += set.clearance;
    return frame;
  };
  Frame first = label(set.help);
  for (const std::string& anchor : set.anchors) first.items.emplace_back(Anchor{anchor});
  const auto holds = [&](const Frame& sheet, Length more) {
    return sheet.height() + first.height() + more <= page.height;
  };
  Frame* sheet =
      find_if(std::span(sheets), [&](const Frame& one) { return holds(one, height_of(set)); });
  if (sheet == nullptr && may_split && !sheets.empty() &&
      holds(sheets.back(), set.rows.front().height())) {
    sheet = &sheets.back();
  }
  if (sheet == nullptr) sheet = &sheets.emplace_back(blank);
  sheet->stack(first);
  for (const Frame& row : set.rows) {
    if (sheet->height() + row.height() > page.height) {
      sheet = &sheets.emplace_back(blank);
      sheet->stack(label(context.design.say("more-pieces")));
    }
    sheet->stack(row);
  }
}

}  // namespace

std::vector<Frame> counter_sheets(const DrawingContext& context,
                                  std::span<const PrintedBoard> boards, Size page) {
  const Template& design = context.design;
  Frame blank = heading_frame(context, design.say("cutouts"), page.width, Meaning::title);
  blank.stack(context.setter.prose(design.say("cutouts-help") + " " + design.say("small-parts"),
                                   style_of_notes(context), page.width),
              1_mm);
  const std::vector<CounterSet> wanted = sets_for(context, boards);
  int dice = 0;
  for (const PrintedBoard& printed : boards)
    dice = std::max(dice, dice_of(*equipment_on(printed).rules));
  std::vector<Frame> fewest;
  for (const double scale : counter_scales) {
    std::vector<CutoutSet> sets{plain_counters(context, boards, page.width, scale)};
    for (const CounterSet& set : wanted)
      sets.push_back(game_set(context, set, name_of_set(set, wanted), page.width, scale));
    if (dice > 0) {
      sets.push_back({design.say("dice-to-fold", {{"count", dice}}), design.say("cut-dice"),
                      dice_rows(context, dice, page.width)});
    }
    std::stable_sort(sets.begin() + 1, sets.end(), [](const CutoutSet& a, const CutoutSet& b) {
      return height_of(a) > height_of(b);
    });
    for (const bool may_split : {false, true}) {
      std::vector<Frame> sheets;
      for (const CutoutSet& set : sets) add_set(sheets, context, set, blank, page, may_split);
      if (fewest.empty() || sheets.size() < fewest.size()) fewest = std::move(sheets);
    }
  }
  return fewest;
}

}  // namespace boardprint
