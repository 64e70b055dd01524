#include "figures/mat/border.hpp"

#include <numbers>

#include "base/containers.hpp"
#include "figures/artwork.hpp"
#include "frame/region.hpp"

namespace boardprint {
namespace {

/// On a thinner band a motif would be a blur.
constexpr Length thinnest_motif = 2.4_mm;

/// `place` takes a spot's distance along the band and its depth from the middle line, inward.
template <class Place>
void draw_motif(Frame& frame, const Artwork& motif, const Palette& palette, Length length,
                Length thickness, const Place& place) {
  if (thickness < thinnest_motif || length < thickness) return;
  const double scale = thickness / artwork_box;
  const long repeats = std::max(1L, std::lround(length / (motif.period * scale)));
  const Length step = length / static_cast<double>(repeats);
  for (const ArtShape& shape : motif.shapes) {
    Path all;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      all.add(shape.path.mapped([&](Spot spot) {
        return place(Spot{step * (repeat + spot.x / motif.period), spot.y * scale});
      }));
    }
    paint_shape(frame, shape, std::move(all), palette, scale);
  }
}

Stroke edge_line(const Palette& palette) { return {fine_line, palette.dark, {}, {}, false}; }

/// Along the side that comes so many `quarters` after the top.
void draw_band(Frame& frame, const Theme& theme, const Palette& palette, const Rect& area,
               int quarters, bool has_corners) {
  const Size size = quarters % 2 == 0 ? area.size() : area.size().turned();
  const Length thickness = size.height;
  if (thickness < fine_line * 2) return;
  const Length corner = has_corners && thickness >= thinnest_motif ? thickness : Length{};
  Frame band;
  band.fill(Path::rectangle(Rect::at({}, size)), palette.band);
  draw_motif(band, *theme.motif, palette, size.width - corner * 2, thickness, [&](Spot spot) {
    return spot + Spot{corner, thickness / 2};
  });
  band.stroke(Path::rectangle(Rect::at({}, size)), edge_line(palette));
  for (const Length left : {Length{}, size.width - corner}) {
    if (corner == Length{}) break;
    const Rect square = Rect::at({left, {}}, {corner, corner});
    band.paint(Path::rectangle(square), palette.band, edge_line(palette));
    draw_artwork(band, *theme.corner, palette,
                 Transform::scaled(corner / artwork_box, square.center()));
  }
  // The clip takes off what the motif spills past the ends.
  frame.place(std::move(band), Transform::turned(quarters, area.corners()[quarters]),
              Rect::at({}, size).inset(-fine_line / 2));
}

/// The thicker pair of bands runs right across, and bears the corner pieces.
void draw_square_border(Frame& frame, const Theme& theme, const Palette& palette,
                        const Border& border) {
  const Rect& in = border.inner;
  const Rect out = border.outer();
  const bool ends_are_whole = border.ends >= border.sides;
  const Rect& across = ends_are_whole ? out : in;
  const Rect& along = ends_are_whole ? in : out;
  const std::array<Rect, 4> bands{{{across.left, out.top, across.right, in.top},
                                   {in.right, along.top, out.right, along.bottom},
                                   {across.left, in.bottom, across.right, out.bottom},
                                   {out.left, along.top, in.left, along.bottom}}};
  for (int side = 0; side < 4; ++side) {
    draw_band(frame, theme, palette, bands[side], side, (side % 2 == 0) == ends_are_whole);
  }
}

/// The middle line of a round border, clockwise from the start of its top left corner.
class Gutter {
 public:
  explicit Gutter(const Border& border) : middle_(border.inner.inset(-border.ends / 2)) {
    for (int corner = 0; corner < 4; ++corner) {
      radii_[corner] = border.radii[corner] + border.ends / 2;
    }
  }

  Length length() const {
    Length total;
    for (int corner = 0; corner < 4; ++corner) total += arc(corner) + straight(corner);
    return total;
  }

  Spot operator()(Spot spot) const {
    Length along = spot.x + length();
    int corner = 0;
    for (; along > arc(corner) + straight(corner); corner = (corner + 1) % 4) {
      along -= arc(corner) + straight(corner);
    }
    const Length radius = radii_[corner];
    const double angle = std::min(along, arc(corner)) / radius;
    const Spot local{
        radius - (radius - spot.y) * std::cos(angle) + std::max(Length{}, along - arc(corner)),
        radius - (radius - spot.y) * std::sin(angle)};
    return Transform::turned(corner, middle_.corners()[corner])(local);
  }

  Spot middle_of(int corner) const {
    const Length in = radii_[corner] * (1 - std::numbers::sqrt2 / 2);
    return Transform::turned(corner, middle_.corners()[corner])({in, in});
  }

  Path outline(Length outward) const {
    std::array<Length, 4> radii = radii_;
    for (Length& radius : radii) radius += outward;
    return Path::rounded(middle_.inset(-outward), radii);
  }

 private:
  Length arc(int corner) const { return radii_[corner] * (std::numbers::pi / 2); }
  Length straight(int corner) const {
    return (corner % 2 == 0 ? middle_.width() : middle_.height()) - radii_[corner] -
           radii_[(corner + 1) % 4];
  }

  Rect middle_;
  std::array<Length, 4> radii_;
};

void draw_round_border(Frame& frame, const Theme& theme, const Palette& palette,
                       const Border& border) {
  const Gutter gutter(border);
  const Length half = border.ends / 2;
  frame.stroke(gutter.outline({}), {border.ends, palette.band});
  draw_motif(frame, *theme.motif, palette, gutter.length(), border.ends, gutter);
  frame.stroke(gutter.outline(half).add(gutter.outline(-half)), edge_line(palette));
  for (int corner = 0; corner < 4 && border.ends >= thinnest_motif; ++corner) {
    frame.paint(Path::circle(gutter.middle_of(corner), half), palette.band, edge_line(palette));
    draw_artwork(frame, *theme.corner, palette,
                 Transform::scaled(half / theme.corner->reach, gutter.middle_of(corner)));
  }
}

}  // namespace

Length Border::distance_from(Spot spot) const {
  const Spot center = inner.center();
  const bool is_top = spot.y < center.y;
  const Length radius = radii[spot.x < center.x ? (is_top ? 0 : 3) : (is_top ? 1 : 2)];
  const Spot in{std::min(spot.x - inner.left, inner.right - spot.x),
                std::min(spot.y - inner.top, inner.bottom - spot.y)};
  if (in.x > radius || in.y > radius) return std::min(in.x, in.y);
  return radius - (Spot{radius, radius} - in).length();
}

void draw_border(Frame& frame, const Theme& theme, const Palette& palette, const Border& border) {
  const bool is_round = any_of(border.radii, [](Length radius) { return radius > Length{}; });
  (is_round ? draw_round_border : draw_square_border)(frame, theme, palette, border);
}

void draw_border_along(Frame& frame, const Theme& theme, const Palette& palette,
                       const std::vector<Spot>& middle, Length thickness) {
  std::vector<Length> reached{{}};
  for (std::size_t i = 0; i < middle.size(); ++i) {
    reached.push_back(reached.back() + (middle[(i + 1) % middle.size()] - middle[i]).length());
  }
  const auto at = [&](Length along) {
    along -= reached.back() * std::floor(along / reached.back());
    const std::size_t i =
        std::upper_bound(reached.begin() + 1, reached.end() - 1, along) - reached.begin() - 1;
    return middle[i] + (middle[(i + 1) % middle.size()] - middle[i]).resized(along - reached[i]);
  };
  const Path line = Path::polygon(middle);
  frame.stroke(line, {thickness, palette.band});
  draw_motif(frame, *theme.motif, palette, reached.back(), thickness, [&](Spot spot) {
    return at(spot.x) - (at(spot.x + 1_mm) - at(spot.x - 1_mm)).across().resized(spot.y);
  });
  const Region band = Region::along(line, thickness);
  frame.stroke(band.outline(), edge_line(palette));
}

}  // namespace boardprint
