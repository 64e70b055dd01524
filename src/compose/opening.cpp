#include "compose/opening.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "figures/piece_art.hpp"
#include "figures/signs.hpp"

namespace boardprint {
namespace {

/// A peg in the middle of its jump.
Frame peg_emblem(const Kit& kit, Length height) {
  const Length radius = height * 0.27;
  const auto hole = [&](int index) { return Spot{radius * (1 + 2.3 * index), height - radius}; };
  Frame frame{{hole(2).x + radius, height}};
  frame.stroke(Path::line(hole(0), hole(2)), kit.pen());
  frame.paint(Path::circle(hole(2), radius * 0.45), white, kit.pen());
  for (const int index : {0, 1}) frame.place(piece_art(kit, Look::peg, dark, radius), hole(index));
  const Spot above{{}, -radius * 1.15};
  Signs(kit, frame, radius * 0.8).arrow({hole(0) + above, hole(2) + above * 0.7, radius * 1.3});
  return frame;
}

/// The game's own pieces, large, as its badge.
Frame emblems(const Kit& kit, const Equipment& equipment) {
  const Length height = kit.type().title.size * 1.44;
  if (equipment.looks.size() == 1 && equipment.looks.begin()->second == Look::peg) {
    return peg_emblem(kit, height);
  }
  std::string pieces;
  for (const PieceKind& kind : equipment.rules->army().kinds()) {
    if (contains(equipment.rules->start().cells, kind.letter) ||
        kind.letter == side_letters[kind.side]) {
      pieces += kind.letter;
    }
  }
  if (equipment.rules->family() == Family::chess) pieces = "Kqn";
  const Length radius = height / std::max(2.2, 0.72 * count_of(pieces));
  const Length stride = radius * 2.3;
  const PieceBox box(kit, equipment, radius);
  Frame frame{{stride * count_of(pieces), height}};
  for (int i = 0; i < count_of(pieces); ++i) {
    box.put(frame, pieces[i], {stride * (i + 0.5), height / 2});
  }
  return frame;
}

Frame fact(const Kit& kit, const char* label, const std::string& value, const std::string& more,
           Length width) {
  Frame frame;
  frame.stack(kit.setter.plain(kit.design.say(label), kit.type().label, width));
  frame.stack(kit.setter.plain(value, kit.type().body, width));
  frame.stack(kit.setter.plain(more, kit.type().caption, width));
  return frame;
}

std::vector<std::pair<const char*, std::string>> short_facts(const Kit& kit, const Facts& facts) {
  std::vector<std::pair<const char*, std::string>> all{{"players", std::to_string(facts.players)}};
  if (facts.most_minutes > facts.least_minutes) {
    all.emplace_back("minutes", fmt::format("{}–{}", facts.least_minutes, facts.most_minutes));
  } else if (facts.most_minutes > 0) {
    all.emplace_back("minutes",
                     kit.design.say("about", {{"number", std::to_string(facts.most_minutes)}}));
  }
  if (facts.age > 0) {
    all.emplace_back("age", kit.design.say("and-up", {{"number", std::to_string(facts.age)}}));
  }
  return all;
}

}  // namespace

std::string full_name(const Layout& layout, const Variant& variant) {
  return layout.variants.size() == 1 ? layout.name : layout.name + ": " + variant.name;
}

const char* heading_of(Part part, const Variant& variant) {
  const bool is_puzzle = variant.facts.players == 1;
  switch (part) {
    case Part::play: return "play";
    case Part::winning: return is_puzzle ? "solving" : "winning";
    case Part::arguments: return is_puzzle ? "fine-points" : "arguments";
    case Part::tips: return "tips";
    case Part::extras: break;
  }
  return "extras";
}

Block title_block(const Column& column, const Layout& layout, const Variant& variant) {
  const Kit& kit = column.kit;
  Frame badge = emblems(kit, variant.equipment);
  const Length width = column.width - badge.width() - column.gutter();

  Strings under;
  if (layout.variants.size() > 1) under.push_back(variant.name);
  if (!layout.also_called.empty()) {
    under.push_back(kit.design.say("also-called",
                                   {{"names", listed(layout.also_called, kit.design.say("or"))}}));
  }
  Frame frame;
  frame.stack(kit.setter.plain(layout.name, kit.type().title, width));
  frame.stack(kit.setter.plain(join(under, "\u2002·\u2002"), kit.type().subtitle, width));
  frame.size.height = std::max(frame.height(), badge.height());
  const Spot corner{column.width - badge.width(), 0.5_mm};
  frame.place(std::move(badge), corner);
  frame.stack(kit.setter.prose(layout.origin, kit.type().body, column.long_text_width()),
              column.line() / 4);
  return {std::move(frame), 0, Break::allowed, layout.name};
}

std::string facts_in_a_line(const Kit& kit, const Facts& facts) {
  Strings all;
  for (const auto& [label, value] : short_facts(kit, facts)) {
    all.push_back(replaced(kit.design.say(label) + " " + lowercase(value), " ", "\u00a0"));
  }
  return join(all, " · ");
}

Block facts_block(const Column& column, const Facts& facts) {
  const Kit& kit = column.kit;
  const Length pad = column.line() * 0.4;
  const Length top = column.line() / 2;
  const Length cell = std::min(kit.type().body.size * 5.6, column.width / 3);

  Frame strip;
  Length left;
  const auto add = [&](Frame entry, Spot corner) {
    strip.size.height = std::max(strip.height(), corner.y + entry.height());
    strip.place(std::move(entry), corner);
  };
  for (const auto& [label, value] : short_facts(kit, facts)) {
    add(fact(kit, label, value, "", cell), {left, {}});
    left += cell;
  }
  if (!facts.needs.empty()) {
    const bool goes_below = column.width - left < cell * 2.5;
    const Spot corner = goes_below ? Spot{{}, strip.height() + pad} : Spot{left, {}};
    add(fact(kit, "needs", facts.needs, facts.stand_ins, column.width - corner.x), corner);
  }

  Frame frame{{column.width, top + strip.height() + pad * 2}};
  frame.place(std::move(strip), {{}, top + pad});
  frame.stroke(Path::line({{}, top}, {column.width, top}),
               {0.7_mm, kit.inks().accent, {}, {}, false});
  frame.stroke(Path::line({{}, frame.height()}, {column.width, frame.height()}),
               {fine_line, kit.inks().accent, {}, {}, false});
  return {std::move(frame), 0, Break::never, facts.needs};
}

}  // namespace boardprint
