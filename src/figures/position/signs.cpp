#include "figures/position/signs.hpp"

namespace boardprint {
namespace {

constexpr Length halo = 0.36_mm;

Spot control_of(const Sweep& sweep) {
  return between(sweep.from, sweep.to) + (sweep.to - sweep.from).across().resized(sweep.bow * 2);
}

Path saltire(Spot at, Length arm) {
  return Path::line(at - Spot{arm, arm}, at + Spot{arm, arm})
      .add(Path::line(at - Spot{arm, -arm}, at + Spot{arm, -arm}));
}

Path path_of(const Sweep& sweep) {
  if (sweep.bow == Length{}) return Path::line(sweep.from, sweep.to);
  const Spot control = control_of(sweep);
  return Path()
      .move_to(sweep.from)
      .curve_to(between(sweep.from, control, 2.0 / 3), between(sweep.to, control, 2.0 / 3),
                sweep.to);
}

/// A loop that passes each of a straight row of spots at `reach`, and between them comes no
/// further from their line than `waist`.
Path waisted_loop(std::vector<Spot> spots, Length reach, Length waist) {
  if (waist >= reach) return Path::capsule(spots.front(), spots.back(), reach);
  constexpr int steps = 16;
  constexpr double half_turn = std::numbers::pi;
  std::vector<Spot> outline;
  for (int side = 0; side < 2; ++side, std::reverse(spots.begin(), spots.end())) {
    const Spot ahead = (spots.back() - spots.front()).resized(reach);
    // The angle at which the round part meets the waist, or else the next round part.
    const auto neck = [&](std::size_t a, std::size_t b) {
      return std::max(std::asin(waist / reach),
                      std::acos(std::min(1.0, (spots[a] - spots[b]).length() / (reach * 2))));
    };
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const double first = i == 0 ? half_turn : half_turn - neck(i - 1, i);
      const double last = i + 1 == spots.size() ? 0 : neck(i, i + 1);
      for (int step = 0; step <= steps; ++step) {
        const double angle = first + (last - first) * step / steps;
        outline.push_back(spots[i] + ahead * std::cos(angle) + ahead.across() * std::sin(angle));
      }
    }
  }
  return Path::polygon(outline);
}

/// Round a row of pieces of this radius, and clear of any of `others` that reaches in between.
Path loop_round(const std::vector<Spot>& spots, const std::vector<Spot>& others, Length radius,
                Length reach) {
  Length waist = reach;
  for (const Spot other : others) {
    const Length room = distance_to_line(other, spots.front(), spots.back()) - radius - 0.55_mm;
    if (room < radius * 0.85) waist = std::min(waist, std::max(room, radius * 0.3));
  }
  return waisted_loop(spots, reach, waist);
}

}  // namespace

Spot Sweep::at(double share) const {
  const Spot control = control_of(*this);
  return between(between(from, control, share), between(control, to, share), share);
}

Sweep Sweep::trimmed(Length start, Length end) const {
  const Length speed = (control_of(*this) - from).length() * 2;
  const double first = std::min(0.45, start / speed);
  const double last = std::max(first + 0.01, 1 - end / speed);
  return {at(first), at(last), bow * (last - first) * (last - first)};
}

void Signs::with_halo(const Path& path, const Stroke& pen) const {
  frame_.stroke(path, {pen.width + halo * 2, context_.inks().ground});
  frame_.stroke(path, pen);
}

void Signs::ghost(Spot at) const {
  const Length radius = radius_ - fine_line / 2;
  const Length dash = radius * (std::numbers::pi / 10);
  frame_.fill(Path::circle(at, radius + halo * 1.3), context_.inks().ground);
  frame_.paint(Path::circle(at, radius), context_.inks().ground,
               Stroke{fine_line, context_.inks().line, dash, dash, false});
}

void Signs::draw_arrow(const Sweep& sweep, Stroke pen) const {
  const Sweep shaft = sweep.trimmed({}, head() * 0.75);
  const Spot back = (shaft.to - sweep.to).resized(head());
  const Spot barb = back.across() * 0.48;
  const Path tip = Path::polygon(
      {sweep.to, sweep.to + back + barb, sweep.to + back * 0.8, sweep.to + back - barb});
  frame_.stroke(path_of(shaft), {pen.width + halo * 2, context_.inks().ground, {}, {}, false});
  frame_.paint(tip, context_.inks().ground, Stroke{halo * 2, context_.inks().ground});
  frame_.stroke(path_of(shaft), pen);
  frame_.fill(tip, pen.color);
}

void Signs::arrow(const Sweep& sweep) const {
  draw_arrow(sweep, {weight(), context_.inks().accent});
}

void Signs::winding_arrow(std::vector<Spot> spots) const {
  const Spot end = spots.back();
  // The head needs a straight run of its own length.
  while (spots.size() > 1 && (spots.back() - end).length() < radius_ + head()) spots.pop_back();
  const Spot back = spots.back() - end;
  const Spot neck = end + back.resized(radius_ + head());
  Path path = Path().move_to(spots[0]);
  for (const Spot spot : spots) path.line_to(spot);
  path.line_to(neck);
  frame_.stroke(path, {weight() * 1.5 + halo * 2, context_.inks().ground});
  arrow({neck, end + back.resized(radius_)});
  frame_.stroke(path, {weight() * 1.5, context_.inks().accent});
}

void Signs::hop(const Sweep& sweep, bool is_last) const {
  if (is_last) return arrow(sweep);
  frame_.stroke(path_of(sweep.trimmed(halo * 3, halo * 3)),
                {weight() + halo * 1.4, context_.inks().ground, {}, {}, false});
  frame_.stroke(path_of(sweep), {weight(), context_.inks().accent});
}

void Signs::strike(const std::vector<Spot>& spots, const std::vector<Spot>& others) const {
  frame_.stroke(loop_round(spots, others, radius_ * 0.85, radius_ * 1.08),
                {weight() * 0.8, context_.inks().accent});
}

void Signs::chain(const std::vector<Spot>& spots) const {
  Path path = Path().move_to(spots[0]);
  for (const Spot spot : spots) path.line_to(spot);
  const Length width = (radius_ + 0.45_mm) * 2;
  frame_.stroke(path, {width + weight() * 1.4, context_.inks().accent});
  frame_.stroke(path, {width - weight() * 0.6, context_.inks().ground});
}

void Signs::seeds(const std::vector<Spot>& spots, bool are_new) const {
  Path all;
  for (const Spot spot : spots) all.add(Path::circle(spot, radius_ * 0.27));
  frame_.paint(all, are_new ? context_.inks().accent : white,
               Stroke{fine_line, are_new ? context_.inks().accent : context_.inks().line});
}

void Signs::two_way_arrow(const Sweep& sweep) const {
  const Spot middle = sweep.at(0.5);
  arrow({middle, sweep.to, sweep.bow / 4});
  arrow({middle, sweep.from, -sweep.bow / 4});
  frame_.stroke(path_of({sweep.at(0.4), sweep.at(0.6)}), {weight(), context_.inks().accent});
}

void Signs::dashed_arrow(const Sweep& sweep, bool barred) const {
  const Color ink = context_.inks().warning;
  const Spot bar = (sweep.to - sweep.at(0.45)).across().resized(radius_ * 0.62);
  const Path stop = Path::line(sweep.to + bar, sweep.to - bar);
  if (barred) frame_.stroke(stop, {weight() * 1.5 + halo * 2, context_.inks().ground});
  draw_arrow(sweep.trimmed({}, weight()), {weight(), ink, weight() * 1.4, weight() * 1.1, false});
  if (barred) frame_.stroke(stop, {weight() * 1.5, ink});
}

void Signs::shoulder_badge(Spot at, Spot way, Color ink) const {
  const Length radius = std::max({1.25_mm, context_.type().figure.size * 0.5, radius_ * 0.44});
  const Spot center = at + Spot{radius_ * 0.68, -radius_ * 0.68};
  const Spot arm = way.resized(radius * 0.6);
  frame_.fill(Path::circle(center, radius + halo), context_.inks().ground);
  frame_.stroke(Path::circle(center, radius), {fine_line, ink});
  frame_.stroke(Path::line(center - arm, center + arm)
                    .add(Path::line(center - arm.across(), center + arm.across())),
                {0.45_mm, ink, {}, {}, false});
}

void Signs::arrival(Spot at) const { shoulder_badge(at, {1_mm, {}}, context_.inks().accent); }

void Signs::landed_on(Spot at) const { shoulder_badge(at, {1_mm, 1_mm}, context_.inks().warning); }

void Signs::threat(const Sweep& sweep) const {
  with_halo(path_of(sweep), {weight() * 1.5, context_.inks().warning, negligible, weight() * 2.6});
}

void Signs::triangle(Spot at, bool on_dark) const {
  const Path path = Path::polygon(regular_corners(3, radius_ * 0.62, at));
  if (!on_dark) frame_.stroke(path, {halo * 2, context_.inks().ground});
  frame_.fill(path, on_dark ? white : context_.inks().accent);
}

void Signs::cross(Spot at, bool on_dark) const {
  const Path path = saltire(at, radius_ * (on_dark ? 0.48 : 0.68));
  frame_.stroke(path, {weight() * 1.2 + halo * 2, on_dark ? context_.inks().sides[0] : white});
  frame_.stroke(path,
                {weight() * (on_dark ? 1.4 : 1.2), on_dark ? white : context_.inks().warning});
}

void Signs::turned(Spot at, bool on_dark) const {
  const Color ink = on_dark ? white : context_.inks().accent;
  const Spot right{radius_ * 0.48, {}};
  const Spot up = right.across();
  Path curl;
  curl.move_to(at + right).quarter_arc(at, right, up * -1).quarter_arc(at, up * -1, right * -1);
  frame_.stroke(curl.quarter_arc(at, right * -1, up), {weight() * 0.85, ink});
  frame_.fill(Path::polygon({at + up * 1.6 - right * 0.1, at + up * 0.95 + right * 0.85,
                             at + up * 0.35 - right * 0.1}),
              ink);
}

void Signs::ban(Spot at) const {
  const Length radius = radius_ * 0.62;
  const Spot arm = Spot{1_mm, 1_mm}.resized(radius);
  frame_.fill(Path::circle(at, radius), white);
  with_halo(Path::circle(at, radius).add(Path::line(at - arm, at + arm)),
            {weight(), context_.inks().warning});
}

void Signs::ban_piece(Spot at) const {
  Signs(context_, frame_, std::max(1.9_mm, radius_ * 0.7)).ban(at + Spot{radius_, -radius_} * 0.72);
}

void Signs::dot(Spot at) const {
  frame_.fill(Path::circle(at, radius_ * 0.36 + halo), context_.inks().ground);
  frame_.fill(Path::circle(at, radius_ * 0.36), context_.inks().accent);
}

void Signs::claim(Spot at, bool is_dark) const {
  const Rect square = Rect::at(at, {}).inset(-radius_ * 0.36);
  frame_.fill(Path::rectangle(square.inset(-halo - fine_line / 2)), context_.inks().ground);
  frame_.paint(Path::rectangle(square), is_dark ? context_.inks().line : white,
               Stroke{fine_line, context_.inks().line, {}, {}, false});
}

void Signs::brackets(Spot at) const {
  Path corners;
  Spot out{radius_ + 0.3_mm, {}};
  for (int quarter = 0; quarter < 4; ++quarter, out = out.across()) {
    const Spot corner = at + out + out.across();
    corners.move_to(corner - out * 0.55).line_to(corner).line_to(corner - out.across() * 0.55);
  }
  with_halo(corners, {weight(), context_.inks().accent, {}, {}, false});
}

void Signs::row(const std::vector<Spot>& spots, const std::vector<Spot>& others) const {
  with_halo(loop_round(spots, others, radius_, radius_ + 0.6_mm),
            {weight(), context_.inks().accent});
}

void Signs::mark(Spot at, const Mark& mark, Ground ground) const {
  const Color ink = ground == Ground::dark_piece ? white : context_.inks().line;
  const Stroke pen{std::max(fine_line, radius_ * 0.13), ink};
  const Length arm = radius_ * 0.42;
  if (ground == Ground::busy) {
    frame_.fill(Path::circle(at, radius_ * (mark.text.size() > 1 ? 0.9 : 0.76)),
                context_.inks().ground);
  }
  switch (mark.kind) {
    case Mark::Kind::triangle:
      return frame_.stroke(Path::polygon(regular_corners(3, arm * 1.5, at)), pen);
    case Mark::Kind::square:
      return frame_.stroke(Path::rectangle(Rect::at(at, {}).inset(-arm)), pen);
    case Mark::Kind::circle: return frame_.stroke(Path::circle(at, arm * 1.2), pen);
    case Mark::Kind::cross: return frame_.stroke(saltire(at, arm), pen);
    case Mark::Kind::text: break;
  }
  TextStyle style = context_.type().figure.in(ink);
  style.size = std::max(style.size, radius_ * 1.1);
  // The corners of the text are what come nearest to a round edge.
  const Spot corner{context_.setter.line(mark.text, style)->width() / 2, style.size * 0.36};
  const double squeeze = std::min(1.0, radius_ * 0.81 / corner.length());
  Frame label;
  context_.setter.label(label, mark.text, style, {});
  frame_.place(std::move(label), Transform::scaled(squeeze, at));
}

void Signs::pointer(const Sweep& way, Pointer::Hue hue) const {
  constexpr std::array<Color, 4> hues{
      {{0.08, 0.5, 0.15}, {0.8, 0.08, 0.12}, {0.88, 0.58, 0}, {0.08, 0.33, 0.75}}};
  const Color ink = hue != Pointer::Hue::plain && context_.design.in_color
                        ? hues[static_cast<int>(hue) - 1]
                        : context_.inks().accent;
  if ((way.to - way.from).length() < negligible) {
    // Four rays tell it from a light piece.
    Path ring = Path::circle(way.to, radius_ * 1.12);
    Spot out = Spot{1_mm, 1_mm}.resized(radius_);
    for (int quarter = 0; quarter < 4; ++quarter, out = out.across())
      ring.add(Path::line(way.to + out * 0.86, way.to + out * 1.5));
    return with_halo(ring, {weight() * 1.1, ink});
  }
  const Signs heavier(context_, frame_, radius_ * 1.4);
  heavier.draw_arrow(way.trimmed(radius_ * 0.7, radius_ * 0.45), {heavier.weight(), ink});
}

void Signs::badge(Spot at, std::string_view text) const {
  const TextStyle& style = context_.type().figure;
  const Length wide = context_.setter.line(text, style)->width();
  frame_.fill(Path::circle(at, std::max(style.size * 0.54, wide * 0.58)), white);
  context_.setter.label(frame_, text, style, at);
}

}  // namespace boardprint
