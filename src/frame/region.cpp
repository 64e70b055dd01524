#include "frame/region.hpp"

#include <clipper.hpp>
#include <utility>

namespace boardprint {
namespace {

namespace clip = ClipperLib;
using Contours = std::vector<Region::Contour>;

/// Clipper counts in whole numbers.
constexpr Length grain = 0.0001_mm;
/// How far a chord may stray from its curve.
constexpr Length sag = 0.01_mm;

clip::Paths in_grains(const Contours& contours) {
  clip::Paths paths;
  for (const Region::Contour& contour : contours) {
    clip::Path& path = paths.emplace_back();
    for (const Spot spot : contour)
      path.emplace_back(std::llround(spot.x / grain), std::llround(spot.y / grain));
  }
  return paths;
}

Contours in_lengths(const clip::Paths& paths) {
  Contours contours;
  for (const clip::Path& path : paths) {
    if (path.size() < 2) continue;
    Region::Contour& contour = contours.emplace_back();
    for (const clip::IntPoint& at : path) {
      contour.push_back({grain * static_cast<double>(at.X), grain * static_cast<double>(at.Y)});
    }
  }
  return contours;
}

/// One that is closed ends where it began.
Contours in_chords(const Path& path) {
  Contours runs;
  for (const auto& [verb, to, controls] : path.commands()) {
    if (verb == Path::Verb::move || runs.empty()) runs.emplace_back();
    Region::Contour& run = runs.back();
    if (verb == Path::Verb::curve && !run.empty()) {
      const Spot from = run.back();
      const Length bend = std::max((from - controls[0] * 2 + controls[1]).length(),
                                   (controls[0] - controls[1] * 2 + to).length());
      const int steps = static_cast<int>(std::ceil(std::sqrt(bend * 0.75 / sag)));
      for (int step = 1; step < steps; ++step) {
        const double t = 1.0 * step / steps;
        const Spot middle = between(controls[0], controls[1], t);
        run.push_back(between(between(between(from, controls[0], t), middle, t),
                              between(middle, between(controls[1], to, t), t), t));
      }
    }
    const Spot end = verb == Path::Verb::close && !run.empty() ? run.front() : to;
    run.push_back(end);
  }
  return runs;
}

Contours combined(const Contours& a, const Contours& b, clip::ClipType how,
                  clip::PolyFillType filling = clip::pftNonZero) {
  clip::Clipper clipper;
  clipper.AddPaths(in_grains(a), clip::ptSubject, true);
  clipper.AddPaths(in_grains(b), clip::ptClip, true);
  clip::Paths result;
  clipper.Execute(how, result, filling, filling);
  return in_lengths(result);
}

/// Its two ends, and in order between them, wherever it crosses a contour.
std::vector<Spot> cuts_along(Spot from, Spot to, const Contours& contours) {
  const auto cross = [](Spot a, Spot b) { return a.x.pt() * b.y.pt() - a.y.pt() * b.x.pt(); };
  std::vector<double> shares{0, 1};
  for (const Region::Contour& contour : contours) {
    Spot last = contour.back();
    for (const Spot next : contour) {
      if (is_left_of(from, to, last) != is_left_of(from, to, next)) {
        const double share = cross(last - from, next - last) / cross(to - from, next - last);
        if (share > 0 && share < 1) shares.push_back(share);
      }
      last = next;
    }
  }
  std::sort(shares.begin(), shares.end());
  std::vector<Spot> cuts;
  cuts.reserve(shares.size());
  for (const double share : shares) cuts.push_back(between(from, to, share));
  return cuts;
}

void paint_over(Region& ink, const Frame& frame, const Transform& placing, const Region* window) {
  const auto lay = [&](Region patch, Color color) {
    if (window != nullptr) patch = patch & *window;
    ink = color.red + color.green + color.blue < 2.4 ? ink + patch : ink - patch;
  };
  for (const Frame::Item& item : frame.items) {
    if (const auto* inset = std::get_if<Inset>(&item)) {
      const Transform inner = placing * inset->transform;
      const Region own =
          inset->clip ? Region::inside(Path::rectangle(*inset->clip).transformed(inner)) : Region();
      paint_over(ink, *inset->frame, inner, inset->clip ? &own : window);
    } else if (const auto* shape = std::get_if<Shape>(&item)) {
      const Path path = shape->path.transformed(placing);
      if (shape->fill) lay(Region::inside(path, shape->has_holes), *shape->fill);
      if (const std::optional<Stroke>& pen = shape->stroke) {
        lay(Region::along(path, pen->width * std::hypot(placing.xx, placing.yx), pen->round),
            pen->color);
      }
    }
  }
}

}  // namespace

Region Region::inside(const Path& path, bool has_holes) {
  return Region(combined(in_chords(path), {}, clip::ctUnion,
                         has_holes ? clip::pftEvenOdd : clip::pftNonZero));
}

Region Region::along(const Path& path, Length width, bool is_round) {
  clip::ClipperOffset offset(4, sag / grain);
  for (const clip::Path& run : in_grains(in_chords(path))) {
    const bool is_closed = run.size() > 3 && run.front() == run.back();
    const clip::EndType ends = is_round ? clip::etOpenRound : clip::etOpenButt;
    offset.AddPath(run, is_round ? clip::jtRound : clip::jtMiter,
                   is_closed ? clip::etClosedLine : ends);
  }
  clip::Paths result;
  offset.Execute(result, width / 2 / grain);
  return Region(in_lengths(result));
}

Region Region::inked_in(const Frame& frame) {
  Region ink;
  paint_over(ink, frame, {}, nullptr);
  // Slivers where two shapes meet are nothing that anyone drew.
  constexpr Length sliver = 0.03_mm;
  clip::Paths paths = in_grains(ink.grown(sliver).grown(-sliver * 2).grown(sliver).contours_);
  clip::CleanPolygons(paths, sag / 2 / grain);
  return Region(in_lengths(paths));
}

Region Region::operator+(const Region& other) const {
  return Region(combined(contours_, other.contours_, clip::ctUnion));
}

Region Region::operator-(const Region& other) const {
  return Region(combined(contours_, other.contours_, clip::ctDifference));
}

Region Region::operator&(const Region& other) const {
  return Region(combined(contours_, other.contours_, clip::ctIntersection));
}

Region Region::grown(Length by) const {
  clip::ClipperOffset offset(2, sag / grain);
  offset.AddPaths(in_grains(contours_), clip::jtRound, clip::etClosedPolygon);
  clip::Paths result;
  offset.Execute(result, by / grain);
  return Region(in_lengths(result));
}

Region Region::without_holes() const {
  clip::Paths paths = in_grains(contours_);
  std::erase_if(paths, [](const clip::Path& path) { return !clip::Orientation(path); });
  return Region(combined(in_lengths(paths), {}, clip::ctUnion));
}

// Clipper 6 can do this too, but it loses some level lines.
Path Region::uncovered(const Path& lines) const {
  const clip::Paths edges = in_grains(contours_);
  const auto covers = [&](Spot spot) {
    const clip::IntPoint at = in_grains({{spot}})[0][0];
    return std::count_if(
               edges.begin(), edges.end(),
               [&](const clip::Path& edge) { return clip::PointInPolygon(at, edge) != 0; }) %
               2 ==
           1;
  };
  Path path;
  for (const Contour& run : in_chords(lines)) {
    bool is_drawing = false;
    for (std::size_t i = 1; i < run.size(); ++i) {
      const std::vector<Spot> cuts = cuts_along(run[i - 1], run[i], contours_);
      for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const bool was_drawing =
            std::exchange(is_drawing, !covers(between(cuts[cut - 1], cuts[cut])));
        if (is_drawing && !was_drawing) path.move_to(cuts[cut - 1]);
        if (is_drawing) path.line_to(cuts[cut]);
      }
    }
  }
  return path;
}

Path Region::outline() const {
  Path path;
  for (const Contour& contour : contours_) path.add(Path::polygon(contour));
  return path;
}

}  // namespace boardprint
