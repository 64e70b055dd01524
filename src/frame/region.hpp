// A part of the plane, for work that needs true outlines: a laser cannot paint one thing over
// another.
#pragma once

#include "frame/frame.hpp"

namespace boardprint {

class Region {
 public:
  using Contour = std::vector<Spot>;

  Region() = default;
  static Region inside(const Path& path, bool has_holes = false);
  /// What a pen of that width would cover.
  static Region along(const Path& path, Length width, bool is_round = true);
  /// Where the frame is dark, once all its shapes are painted. Its text is left out.
  static Region inked_in(const Frame& frame);

  Region operator+(const Region& other) const;
  Region operator-(const Region& other) const;
  Region operator&(const Region& other) const;
  /// It shrinks if `by` is negative. Corners come out round.
  Region grown(Length by) const;
  Region without_holes() const;

  /// The parts of some lines that lie outside it.
  Path uncovered(const Path& lines) const;
  Path outline() const;
  /// Outer edges run clockwise on the page.
  const std::vector<Contour>& contours() const { return contours_; }

 private:
  explicit Region(std::vector<Contour> contours) : contours_(std::move(contours)) {}

  std::vector<Contour> contours_;
};

}  // namespace boardprint
