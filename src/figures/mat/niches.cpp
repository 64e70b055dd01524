#include "figures/mat/niches.hpp"

#include "base/containers.hpp"
#include "figures/artwork.hpp"

namespace boardprint {
namespace {

constexpr Length least_niche = 6.5_mm;
constexpr Length least_tray = 9.5_mm;
constexpr Length largest_niche = 20_mm;  // on a board of one sheet
constexpr Length elbow_room = 1_mm;

/// The largest that stands on the way in from `start`, before the board is reached.
Niche niche_from(Spot start, Spot way, const Border& border, const PlayArea& play, Length clear) {
  const Length largest = std::max(largest_niche, border.inner.width() * 0.11);
  Niche best{start, {}, way.x != Length{} && way.y != Length{}};
  for (int step = 0; step < 160 && best.radius < largest; ++step) {
    const Spot at = start + way * (step * (largest / largest_niche / 2));
    const Length free = play.distance_from(at) - clear;
    if (free <= best.radius || play.is_in_a_cell(at)) break;
    const Length radius = std::min({free, border.distance_from(at) - elbow_room, largest});
    if (radius > best.radius) best = {at, radius, best.is_in_a_corner};
  }
  return best;
}

void add_if_it_fits(std::vector<Niche>& niches, const Niche& niche) {
  const bool is_crowded = any_of(niches, [&](const Niche& other) {
    return (other.center - niche.center).length() < other.radius + niche.radius;
  });
  if (niche.radius >= least_niche && !is_crowded) niches.push_back(niche);
}

void draw_tray(Frame& frame, const DrawingContext& context, const Palette& palette,
               const Niche& niche, const std::string& label) {
  const Length radius = niche.radius - 0.5_mm;
  frame.paint(Path::circle(niche.center, radius), palette.ground, Stroke{0.5_mm, palette.heading});
  frame.stroke(Path::circle(niche.center, radius - 1.4_mm),
               {0.45_mm, palette.heading, negligible, 1.3_mm});
  TextStyle style = context.type().caption.in(palette.heading);
  const Length width = radius * 1.55;
  if (context.design.is_large_print() && width < style.size * 5) {
    style.size = context.type().figure.size;
    style.leading = context.type().figure.leading;
  }
  const bool breaks_a_word = context.setter.breaks_a_word(label, style, width);
  const SharedFrame words = context.setter.balanced(label, style, width);
  if (breaks_a_word || words->height() > radius) return;
  frame.place(words, niche.center - Spot{width, words->height()} * 0.5);
}

/// The corner piece, stood on its tip: a round one could be taken for a point or a piece.
void draw_lozenge(Frame& frame, const Theme& theme, const Palette& palette, const Niche& niche) {
  const Length radius = std::min(niche.radius * 0.85, 10_mm);
  frame.paint(Path::polygon(regular_corners(4, radius, niche.center)), palette.band,
              Stroke{fine_line, palette.dark});
  const double scale = radius / artwork_box;
  draw_artwork(frame, *theme.corner, palette, {scale, scale, -scale, scale, niche.center});
}

/// The largest, and for a second player the one opposite.
std::vector<const Niche*> niches_for_trays(const std::vector<Niche>& niches, int wanted) {
  std::vector<const Niche*> chosen;
  while (count_of(chosen) < std::min(wanted, count_of(niches) - 1)) {
    const Niche* best = nullptr;
    const auto merit = [&](const Niche& niche) {
      return chosen.empty() ? niche.radius + (niche.is_in_a_corner ? 0_mm : 2_mm) +
                                  (niche.center.x - niche.center.y) * 0.001
                            : -(niche.center + chosen.front()->center).length();
    };
    for (const Niche& niche : niches) {
      const bool lacks_an_opposite = wanted > 1 && niche.center.length() < negligible;
      if (niche.radius < least_tray || lacks_an_opposite || contains(chosen, &niche)) continue;
      if (best == nullptr || merit(niche) > merit(*best)) best = &niche;
    }
    if (best == nullptr) break;
    chosen.push_back(best);
  }
  return count_of(chosen) == wanted ? chosen : std::vector<const Niche*>{};
}

}  // namespace

std::vector<Niche> niches_in(const Border& border, const PlayArea& play, Length clear) {
  std::vector<Niche> niches;
  const auto add = [&](const Niche& niche) { add_if_it_fits(niches, niche); };
  const std::array corners = border.inner.corners();
  for (int side = 0; side < 4; ++side) {
    add(niche_from(corners[side], Transform::turned(side, {})({1_mm, 1_mm}), border, play, clear));
  }
  for (int side = 0; side < 4; ++side) {
    add(niche_from(between(corners[side], corners[(side + 1) % 4]),
                   Transform::turned(side, {})({{}, 1_mm}), border, play, clear));
  }
  if (!play.is_in_a_cell({}))
    add({{}, std::min(largest_niche, play.distance_from({}) - clear), false});
  return niches;
}

std::vector<Niche> bays_in(const Border& border, const PlayArea& play, Length clear) {
  constexpr int tries = 20;
  const std::array corners = border.inner.corners();
  std::vector<Niche> bays;
  for (int side = 0; side < 4; ++side) {
    for (const double half : {0.0, 0.5}) {
      Niche best{};
      for (int i = 1; i < tries; ++i) {
        const Spot start = between(corners[side], corners[(side + 1) % 4], half + 0.5 * i / tries);
        const Niche bay =
            niche_from(start, Transform::turned(side, {})({{}, 1_mm}), border, play, clear);
        if (bay.radius > best.radius) best = bay;
      }
      add_if_it_fits(bays, best);
    }
  }
  return bays;
}

void fill_niches(Frame& frame, const DrawingContext& context, const Theme& theme,
                 const std::vector<Niche>& niches) {
  const Palette& palette = context.palette_of(theme);
  const std::vector<const Niche*> trays = niches_for_trays(niches, count_of(theme.trays));
  for (int tray = 0; tray < count_of(trays); ++tray) {
    draw_tray(frame, context, palette, *trays[tray], theme.trays[tray]);
  }
  const bool has_corners = any_of(niches, [](const Niche& niche) { return niche.is_in_a_corner; });
  int shown = 0;
  for (const Niche& niche : niches) {
    if (contains(trays, &niche)) continue;
    if (theme.is_round && has_corners && !niche.is_in_a_corner) continue;
    // Between two emblems, a third would be too many.
    if (theme.emblems.empty() || (has_corners && !niche.is_in_a_corner)) {
      draw_lozenge(frame, theme, palette, niche);
      continue;
    }
    const Artwork& emblem = *theme.emblems[shown++ % theme.emblems.size()];
    Transform placing = Transform::scaled(niche.radius / emblem.reach, niche.center);
    // Emblems are drawn facing left, and all look in toward the board.
    if (niche.center.x < -1_mm) placing.xx = -placing.xx;
    draw_artwork(frame, emblem, palette, placing);
  }
}

}  // namespace boardprint
