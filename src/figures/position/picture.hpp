// One small picture of a position: the board cropped to the action, its pieces and its signs.
#pragma once

#include "catalog/layout/layout.hpp"
#include "figures/board/view.hpp"
#include "figures/context.hpp"
#include "figures/position/painter.hpp"

namespace boardprint {

class Picture {
 public:
  Picture(const DrawingContext& context, const Equipment& equipment,
          const Illustration& illustration);

  /// How many spaces its longer side spans.
  double span() const { return std::max(staging_.area.width(), staging_.area.height()); }
  const Staging& staging() const { return staging_; }

  Size size_at(Length pitch) const;
  /// The largest pitch at which it fits.
  Length pitch_within(Size room) const;
  Frame draw(Length pitch) const;

 private:
  /// All that does not grow with the pitch.
  Size margins() const;

  DrawingContext context_;
  const Equipment* equipment_;
  const Illustration* illustration_;
  Staging staging_;
};

}  // namespace boardprint
