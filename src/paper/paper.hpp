// A sheet, and the part of it that a printer can reach.
#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "geometry/plane.hpp"

namespace boardprint {

struct Margins {
  Length across;  // at the left and right of an upright sheet
  Length along;   // at its top and bottom
};

/// What home printers leave blank.
constexpr Margins home_printer{6.35_mm, 12.7_mm};

/// How much to enlarge true-size work on each axis, for a printer that stretches or shrinks it.
struct Correction {
  double across = 1;
  double along = 1;
};

/// From what the 100 mm rulers measured: across the upright sheet, then along it. One serves for
/// both.
Correction read_correction(std::string_view text);

struct Paper {
  std::string name;
  Size size;  // upright
  Margins margins = home_printer;

  Correction correction;

  Rect printable() const {
    return {margins.across, margins.along, size.width - margins.across,
            size.height - margins.along};
  }
};

/// A name such as "letter" or "a4", or a size such as "200x250mm".
Paper read_paper(std::string_view text);
/// By PAPERSIZE, LC_PAPER or the system's setting, in that order; or else Letter.
Paper system_paper(Problems& warnings);
/// The same paper for a printer that leaves `margin` blank all round.
Paper with_margin(Paper paper, Length margin);

}  // namespace boardprint
