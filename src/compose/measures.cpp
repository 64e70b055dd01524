#include "compose/measures.hpp"

#include <fmt/core.h>

#include <bit>

#include "geometry/board.hpp"

namespace boardprint {
namespace {

/// What Letter and A4 both hold, with a margin.
constexpr Vec sheet_cm{19, 25};

double largest_within(std::initializer_list<double> round_figures, Vec spaces, Vec room) {
  const auto [narrow, long_way] = std::minmax(spaces.x, spaces.y);
  double best = *round_figures.begin();
  for (const double figure : round_figures) {
    if (figure * narrow <= room.x + tolerance && figure * long_way <= room.y + tolerance) {
      best = figure;
    }
  }
  return best;
}

std::string both_ways(Vec size, std::string (*write)(double), const char* unit) {
  if (std::min(size.x, size.y) < tolerance) {
    return fmt::format("{}\u00a0{}", write(std::max(size.x, size.y)), unit);
  }
  return fmt::format("{}\u00a0×\u00a0{}\u00a0{}", write(size.x), write(size.y), unit);
}

std::string in_tenths(double number) { return fmt::format("{:g}", std::round(number * 10) / 10); }
std::string in_halves(double number) { return in_eighths(std::ceil(number * 2 - tolerance) / 2); }

Fillings ruler_figures(Vec spaces) {
  Fillings fillings;
  for (const auto& [name, measure] :
       {std::pair{"sheet", on_a_sheet(spaces)}, {"large", on_a_large_board(spaces)}}) {
    fillings[name] = fmt::format("{:g}\u00a0cm", measure.cm);
    fillings[fmt::format("{}-in", name)] = in_eighths(measure.inches) + "\u00a0in";
    fillings[fmt::format("{}-size", name)] = both_ways(spaces * measure.cm, in_tenths, "cm");
    fillings[fmt::format("{}-size-in", name)] =
        both_ways(spaces * measure.inches, in_eighths, "in");
  }
  return fillings;
}

/// The thing whose width makes a space that fills a sheet.
std::string yardstick(const Template& design, Vec spaces) {
  constexpr double coin_cm = 2.4;
  constexpr double small_coin_cm = 1.8;
  const double space = std::min(sheet_cm.x / std::max(std::min(spaces.x, spaces.y), 1.0),
                                sheet_cm.y / std::max(spaces.x, spaces.y));
  const int coins = std::min(3, static_cast<int>(space / coin_cm));
  const char* thing =
      coins > 1 ? "some-coins"
                : (coins == 1 ? "a-coin" : (space >= small_coin_cm ? "a-small-coin" : "a-button"));
  return design.say(thing, {{"coins", spelled_out(coins)}});
}

/// The longest measure, in meters, that leaves the middle of the board within an arm's reach.
std::pair<const char*, double> body_measure(Vec spaces) {
  const double longest = std::max(spaces.x, spaces.y);
  return longest <= 4 ? std::pair{"a-foot", 0.25}
                      : (longest <= 8 ? std::pair{"a-span", 0.18} : std::pair{"a-palm", 0.08});
}

std::string without_a_ruler(const Template& design, const Construction& plan) {
  constexpr unsigned most_creases = 16;
  const double longest = std::max(plan.spaces.x, plan.spaces.y);
  std::string stepping = design.say("by-tracing", {{"thing", yardstick(design, plan.spaces)}});
  if (plan.basis != Basis::grid) return stepping + " " + design.say("by-strip");

  const auto needed = static_cast<unsigned>(std::ceil(longest - tolerance));
  const unsigned creases = std::bit_ceil(std::max(2U, needed));
  if (creases > most_creases || std::min(plan.spaces.x, plan.spaces.y) == 0) return stepping;
  return stepping + " " +
         design.say(
             creases == needed ? "by-folds-exactly" : "by-folds",
             {{"folds", design.say(creases == 2 ? "once" : (creases == 4 ? "twice" : "times"),
                                   {{"count", spelled_out(std::countr_zero(creases))}})},
              {"creases", std::to_string(creases)},
              {"spaces", std::to_string(std::lround(longest))}});
}

std::string on_the_ground(const Template& design, const Construction& plan) {
  const double longest = std::max(plan.spaces.x, plan.spaces.y);
  const auto [unit, meters] = body_measure(plan.spaces);
  const Vec ground = (plan.spaces + Vec{1, 1}) * meters;
  std::string words =
      design.say("on-ground", {{"unit", design.say(unit)},
                               {"size", both_ways(ground, in_tenths, "m")},
                               {"size-ft", both_ways(ground * (1 / 0.3048), in_halves, "ft")}});
  if (plan.basis == Basis::grid) return words;
  const long string = std::lround(plan.basis == Basis::circle ? longest / 2 : longest);
  return words + " " + design.say("with-string", {{"spaces", std::to_string(string)}});
}

}  // namespace

RulerMeasure on_a_sheet(Vec spaces) {
  return {largest_within({0.2, 0.3, 0.5, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6}, spaces, sheet_cm),
          largest_within({0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 1, 1.25, 1.5, 2, 2.5}, spaces,
                         {7.5, 10})};
}

RulerMeasure on_a_large_board(Vec spaces) {
  return {largest_within({1, 2, 2.5, 3, 4, 5, 6, 8, 10, 15}, spaces, {55, 60}),
          largest_within({0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6}, spaces, {22, 24})};
}

std::string in_eighths(double inches) {
  constexpr std::array fractions{"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"};
  const long eighths = std::lround(inches * 8);
  return (eighths >= 8 || eighths == 0 ? std::to_string(eighths / 8) : "") + fractions[eighths % 8];
}

std::string brief_measures(const Template& design, const Board& board) {
  const Vec spaces = board.construction().spaces;
  Fillings fillings = ruler_figures(spaces);
  fillings["thing"] = yardstick(design, spaces);
  fillings["unit"] = design.say(body_measure(spaces).first);
  return design.say("brief-measures", fillings);
}

std::vector<Note> measuring_notes(const Template& design, const Board& board) {
  const Construction plan = board.construction();
  return {{design.say("ruler-heading"), design.say("with-ruler", ruler_figures(plan.spaces))},
          {design.say("no-ruler-heading"), without_a_ruler(design, plan)},
          {design.say("ground-heading"), on_the_ground(design, plan)}};
}

}  // namespace boardprint
