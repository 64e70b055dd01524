#include "figures/position/piece_art.hpp"

#include "base/containers.hpp"
#include "figures/artwork.hpp"
#include "figures/lettering.hpp"

namespace boardprint {
namespace {

enum : Side { striped = 2, dotted, ringed, split_in_two };

std::vector<Spot> silhouette(Look look, Length radius) {
  if (look == Look::triangle) return regular_corners(3, radius * 1.25, {{}, radius * 0.24});
  if (look == Look::diamond) return regular_corners(4, radius * 1.15);
  return regular_corners(24, radius);
}

Path body_of(Look look, Length radius) {
  const bool is_round = look != Look::triangle && look != Look::diamond;
  return is_round ? Path::circle({}, radius) : Path::polygon(silhouette(look, radius));
}

void add_pattern(Frame& frame, Side side, Length radius, Color ink) {
  if (side == striped) {
    frame.stroke(hatching(regular_corners(24, radius * 0.9), 0, radius * 0.55),
                 {radius * 0.25, ink});
  } else if (side == dotted) {
    frame.fill(Path::circle({}, radius * 0.36), ink);
  } else if (side == ringed) {
    frame.stroke(Path::circle({}, radius * 0.7), {radius * 0.55, ink});
  } else if (side == split_in_two) {
    std::vector<Spot> half = regular_corners(24, radius);
    half.resize(13);
    frame.fill(Path::polygon(half), ink);
  }
}

void stamp(Frame& frame, const Artwork& emblem, Length radius, Color ink, Color ground) {
  const double scale = radius / std::max(artwork_box / 2, emblem.reach * 1.08);
  draw_artwork(frame, emblem, two_tone(ink, ground), Transform::scaled(scale));
}

/// The X and the O of games played with a pencil.
Frame pencil_mark(Look look, Length radius, Color ink) {
  const Length arm = radius * 0.62;
  Frame frame;
  frame.stroke(look == Look::ring
                   ? Path::circle({}, radius * 0.68)
                   : Path::line({-arm, -arm}, {arm, arm}).add(Path::line({-arm, arm}, {arm, -arm})),
               {radius * 0.2, ink});
  return frame;
}

/// A letter or a seed, which belongs to nobody.
Frame shared_mark(const DrawingContext& context, const PieceLook& look, Length radius, Color ink) {
  Frame frame;
  frame.fill(look.kind == Look::letter ? lettering(context, {&look.letter, 1}, radius * 1.9)
                                       : Path::circle({}, radius * 0.27),
             ink);
  return frame;
}

bool encloses(const std::vector<Spot>& corners, Spot spot) {
  bool is_inside = false;
  Spot a = corners.back();
  for (const Spot b : corners) {
    const bool is_crossed = (a.y > spot.y) != (b.y > spot.y) &&
                            spot.x < a.x + (b.x - a.x) * ((spot.y - a.y) / (b.y - a.y));
    is_inside = is_inside != is_crossed;
    a = b;
  }
  return is_inside;
}

/// Without their holes, and the islands in those.
Path outermost(const std::vector<Path>& contours) {
  std::vector<std::vector<Spot>> polygons;
  polygons.reserve(contours.size());
  for (const Path& contour : contours) polygons.push_back(contour.samples());
  Path outer;
  for (int index = 0; index < count_of(contours); ++index) {
    const auto holds_it = [&](const std::vector<Spot>& other) {
      return &other != &polygons[index] && encloses(other, polygons[index].front());
    };
    if (!any_of(polygons, holds_it)) outer.add(contours[index]);
  }
  return outer;
}

Frame chessman(const DrawingContext& context, Look look, Side side, Length radius, Color ink) {
  constexpr std::array outlined{"♙", "♘", "♗", "♖", "♕", "♔"};
  constexpr std::array solid{"♟\ufe0e", "♞", "♝", "♜", "♛", "♚"};
  const auto rank = std::ranges::find(chess_looks, look) - chess_looks.begin();
  Frame frame;
  const std::vector<Path>& contours =
      context.setter.contours((side == light ? outlined : solid)[rank], context.type().chessmen);
  const Transform sized = Transform::scaled(radius * 2.62 / 100_pt);
  Path whole;
  for (const Path& contour : contours) whole.add(contour.transformed(sized));
  // So that hatching shows neither through the piece nor close round it.
  frame.paint(outermost(contours).transformed(sized), white,
              context.inks().tint ? std::nullopt
                                  : std::optional(Stroke{std::min(radius * 0.42, 2_mm), white}));
  frame.paint(whole, ink,
              side == light && radius > 2.6_mm ? std::optional(Stroke{0.1_mm, ink}) : std::nullopt);
  return frame;
}

}  // namespace

Frame piece_art(const DrawingContext& context, const PieceLook& look, Side side, Length radius) {
  const Look kind = look.kind;
  const Inks& inks = context.inks();
  if (look.is_a_chessman()) return chessman(context, kind, side, radius, inks.line);
  if (side == no_side) return shared_mark(context, look, radius, inks.line);
  if (kind == Look::cross || kind == Look::ring) {
    return pencil_mark(kind, radius, side == light ? inks.line : inks.sides[side]);
  }
  if (kind == Look::peg) radius = radius * 0.86;
  const Length rim = std::max(fine_line, radius * 0.06);
  const Color ground = side <= light ? inks.sides[side] : white;
  Frame frame;
  if (side <= light && kind != Look::triangle && kind != Look::diamond) {
    // Either way it is one path, and so half the numbers in a PDF.
    const bool is_solid = ground == inks.line;
    frame.paint(Path::circle({}, is_solid ? radius : radius - rim / 2), ground,
                is_solid ? std::nullopt : std::optional(context.pen(rim)));
  } else {
    frame.fill(body_of(kind, radius), ground);
    add_pattern(frame, side, radius - rim / 2, inks.sides[side]);
    frame.stroke(body_of(kind, radius - rim / 2), context.pen(rim));
  }
  if (look.emblem)
    stamp(frame, *look.emblem, radius - rim, side == dark ? white : inks.heading, ground);
  if (look.letter != 0)
    frame.fill(lettering(context, {&look.letter, 1}, radius * 1.5),
               side == dark ? white : inks.line);
  return frame;
}

Frame start_mark(const DrawingContext& context, const PieceLook& look, Side side, Length radius) {
  const Inks& inks = context.inks();
  if (look.is_a_chessman()) return chessman(context, look.kind, side, radius * 1.15, inks.shade);
  if (side == no_side) return shared_mark(context, look, radius, inks.shade);
  Frame frame;
  if (look.kind == Look::peg) {
    frame.fill(Path::circle({}, std::max(0.4_mm, radius * 0.3)), inks.highlight);
    return frame;
  }
  if (look.emblem) {
    // Dark's is solid, as its piece is, since both sides may have the same picture.
    const Color ground = side == dark ? inks.sides[dark] : white;
    frame.paint(Path::circle({}, radius * 1.15), white, context.pen());
    if (side == dark) frame.fill(Path::circle({}, radius), ground);
    stamp(frame, *look.emblem, radius * (side == dark ? 0.95 : 1.1),
          side == dark ? white : inks.heading.toward(white, inks.tint ? 0.3 : 0), ground);
    return frame;
  }
  if (look.letter != 0) return piece_art(context, look, side, radius);
  const Look shape =
      look.kind == Look::triangle || look.kind == Look::diamond ? look.kind : Look::disc;
  radius = radius * 0.8;
  frame.paint(body_of(shape, radius), side == light ? inks.sides[light] : white, context.pen());
  // A white ring sets a dark mark apart from a plain point.
  if (side == dark) frame.fill(body_of(shape, radius * 0.7), inks.sides[dark]);
  add_pattern(frame, side, radius * 0.85, inks.sides[side]);
  return frame;
}

Frame seat_symbol(const DrawingContext& context, Side side, Length radius) {
  const Inks& inks = context.inks();
  const Path diamond = body_of(Look::diamond, radius);
  Frame frame;
  frame.fill(diamond, side <= light ? inks.sides[side] : white);
  if (side == split_in_two) {
    std::vector<Spot> half = silhouette(Look::diamond, radius);
    half.pop_back();
    frame.fill(Path::polygon(half), inks.sides[side]);
  } else if (side == ringed) {
    frame.stroke(body_of(Look::diamond, radius * 0.7),
                 {radius * 0.45, inks.sides[side], {}, {}, false});
  } else if (side == striped) {
    frame.stroke(hatching(silhouette(Look::diamond, radius), 45, radius * 0.55),
                 {std::max(fine_line, radius * 0.27), inks.sides[side], {}, {}, false});
  } else {
    add_pattern(frame, side, radius, inks.sides[side]);
  }
  frame.stroke(diamond, context.pen());
  return frame;
}

void put_at_each(Frame& frame, const Frame& drawing, const std::vector<Spot>& spots) {
  for (const Frame::Item& item : drawing.items) {
    Shape layer = std::get<Shape>(item);
    Path all;
    for (const Spot at : spots) all.add(layer.path, at);
    layer.path = std::move(all);
    if (!spots.empty()) frame.items.emplace_back(std::move(layer));
  }
}

PieceBox::PieceBox(const DrawingContext& context, const Equipment& equipment, Length radius,
                   Artist artist) {
  for (const auto& [piece, look] : equipment.looks) {
    drawings_[piece] = share(artist(context, look, equipment.rules->army().side_of(piece), radius));
  }
}

void PieceBox::put_all(Frame& frame, const std::map<Piece, std::vector<Spot>>& spots) const {
  for (const auto& [piece, places] : spots) {
    if (piece != no_piece) put_at_each(frame, *drawings_.at(piece), places);
  }
}

void PieceBox::put(Frame& frame, Piece piece, Spot at) const {
  if (piece != no_piece) frame.place(drawings_.at(piece), at);
}

}  // namespace boardprint
