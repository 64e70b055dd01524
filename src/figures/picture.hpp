// One small picture of a position: the board cropped to the action, its pieces and its signs.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"

namespace boardprint {

class Picture {
 public:
  Picture(const Kit& kit, const Equipment& equipment, const Illustration& illustration);

  Size size_at(Length pitch) const;
  /// The largest pitch at which it fits.
  Length pitch_within(Size room) const;
  Frame draw(Length pitch) const;

 private:
  /// The strip that coordinates take at the left and at the foot.
  Size label_room() const;

  const Kit* kit_;
  const Equipment* equipment_;
  const Illustration* illustration_;
  Bounds window_;  // round the points that are shown
  Bounds area_;    // and a little more, for pieces and for lines that go on
};

}  // namespace boardprint
