#include "figures/making/die_net.hpp"

#include "base/containers.hpp"
#include "figures/making/counters.hpp"
#include "figures/position/dice.hpp"

namespace boardprint {

Frame die_net(const DrawingContext& context, Length side) {
  constexpr double tab = 0.35;
  const auto at = [&](double x, double y) { return Spot{side * x, side * (y + tab)}; };
  Frame frame{{side * (4 + tab), side * (3 + 2 * tab)}};
  // A band of four faces, and a lid above and below the second. Faces two apart are opposite.
  int column = 0;
  for (const int number : {1, 2, 6, 5}) {
    frame.fill(pips(number, side).transformed(Transform::moved(at(0.5 + column++, 1.5))),
               context.inks().line);
  }
  frame.fill(pips(3, side).transformed(Transform::moved(at(1.5, 0.5))), context.inks().line);
  frame.fill(pips(4, side).transformed(Transform::moved(at(1.5, 2.5))), context.inks().line);

  Path folds = Path::line(at(0, 1), at(4, 1)).add(Path::line(at(0, 2), at(4, 2)));
  for (int x = 1; x <= 4; ++x) folds.add(Path::line(at(x, 1), at(x, 2)));
  frame.stroke(folds, fold_line(context));
  std::vector<Spot> upper{at(0, 1), at(0.25, 1 - tab), at(0.7, 1 - tab), at(1, 1),
                          at(1, 0), at(2, 0),          at(2, 1)};
  for (const double x : {2.0, 3.0}) {
    append(upper, std::array{at(x + 0.3, 1 - tab), at(x + 0.75, 1 - tab), at(x + 1, 1)});
  }
  upper.push_back(at(4 + tab, 1.25));
  std::vector<Spot> outline = upper;
  std::reverse(upper.begin(), upper.end());
  for (const Spot spot : upper) outline.push_back({spot.x, at(0, 1.5).y * 2 - spot.y});
  frame.stroke(Path::polygon(outline), context.pen());
  Frame trimmed{{frame.width(), side * 3}};
  trimmed.place(std::move(frame), {{}, -side * tab});
  return trimmed;
}

}  // namespace boardprint
