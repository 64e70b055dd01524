#include "catalog/examples/illustration.hpp"

#include "base/containers.hpp"

namespace boardprint {

Points Illustration::action() const {
  Points points = framing.rings;
  const auto add = [&](const Move& move) {
    for (const Points* part :
         {&move.route, &move.captures, &move.flips, &move.row, &move.jaws, &move.claims}) {
      append(points, *part);
    }
    for (const auto* legs : {&move.legs, &move.loops, &move.scored_rows}) {
      for (const Leg& leg : *legs) append(points, std::array{leg.from, leg.to});
    }
    points.push_back(move.chosen);
  };
  for (const Played& turn : played) add(turn.move);
  for (const Move& option : options) append(points, option.route);
  if (forbidden) add(forbidden->attempt);
  if (outcome) append(points, outcome->points);
  for (const Label& label : framing.labels) points.push_back(label.point);
  append(points, answer);
  if (score) {
    for (const Points& ground : score->enclosed) append(points, ground);
  }
  std::erase(points, no_point);
  return sorted_set(std::move(points));
}

Points Illustration::pointed_out() const {
  Points points = framing.rings;
  // A piece that gives check has its row of dots already.
  if (threats.empty()) append(points, answer);
  return points;
}

std::vector<Played> turns_of(const Rules& rules, Position position, const Moves& line) {
  std::vector<Played> turns;
  for (const Move& move : line) {
    turns.push_back({position, move});
    position = rules.after(position, move);
  }
  return turns;
}

}  // namespace boardprint
