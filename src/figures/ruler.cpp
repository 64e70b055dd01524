#include "figures/ruler.hpp"

#include <fmt/core.h>

namespace boardprint {

bool has_card_mark(Length room) { return room >= 116_mm; }

Frame ruler(const Kit& kit, Length room) {
  constexpr Length card_width = 85.6_mm;
  constexpr Length middle = ruler_thickness / 2;
  constexpr Length tall = middle - 0.4_mm;
  const int inches = has_card_mark(room) ? 4 : 2;
  const int millimeters = inches * 25;
  const Length end = Length::from_inches(inches);

  Path ticks = Path::line({{}, middle}, {end, middle});
  for (int mm = 0; mm <= millimeters; mm += 5) {
    const Length x = Length::from_mm(mm);
    ticks.move_to({x, middle})
        .line_to({x, middle - tall * (mm % 50 == 0 ? 1 : (mm % 10 == 0 ? 0.7 : 0.35))});
  }
  for (int quarter = 0; quarter <= inches * 4; ++quarter) {
    const Length x = Length::from_inches(quarter / 4.0);
    ticks.move_to({x, middle}).line_to({x, middle + tall * (quarter % 4 == 0 ? 1 : 0.35)});
  }
  Frame frame{{end + 14_mm, ruler_thickness}};
  frame.stroke(ticks, {fine_line, kit.inks().line, {}, {}, false});
  if (has_card_mark(room)) {
    frame.fill(Path::polygon({{card_width, middle},
                              {card_width + 1.2_mm, middle + tall},
                              {card_width - 1.2_mm, middle + tall}}),
               kit.inks().accent);
  }
  TextStyle style = kit.type().figure;
  style.size = 7_pt;  // all that two lines beside the ruler allow
  kit.setter.label(frame, fmt::format("{} mm", millimeters), style, {end + 1.2_mm, middle * 0.5},
                   Align::left);
  kit.setter.label(frame, fmt::format("{} in", inches), style, {end + 1.2_mm, middle * 1.5},
                   Align::left);
  return frame;
}

}  // namespace boardprint
