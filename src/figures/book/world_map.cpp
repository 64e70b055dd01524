#include "figures/book/world_map.hpp"

#include <functional>
#include <numbers>

#include "base/containers.hpp"
#include "figures/book/callouts.hpp"

namespace boardprint {
namespace {

constexpr double middle_longitude = 11;  // which puts the edge in the Bering Strait

// Heights, for its width: of the world alone, and with sea above and below for the labels.
constexpr double bare_shape = 0.5;
constexpr double roomy_shape = 0.64;
/// Any more lines would hide the land, and go in a key under it.
constexpr int most_lines_on_it = 60;

/// The Equal Earth projection of Šavrič, Patterson and Jenny, from -1 to 1 along the equator.
Vec equal_earth(double longitude, double latitude) {
  constexpr double a1 = 1.340264;
  constexpr double a2 = -0.081106;
  constexpr double a3 = 0.000893;
  constexpr double a4 = 0.003796;
  constexpr double half_equator = 2.70663;
  constexpr double radian = std::numbers::pi / 180;
  const double t = std::asin(std::numbers::sqrt3 / 2 * std::sin(latitude * radian));
  const double t6 = std::pow(t, 6);
  const double slope = a1 + 3 * a2 * t * t + t6 * (7 * a3 + 9 * a4 * t * t);
  return Vec{2 * (longitude - middle_longitude) * radian * std::cos(t) / std::numbers::sqrt3 /
                 slope,
             t * (a1 + a2 * t * t + t6 * (a3 + a4 * t * t))} *
         (1 / half_equator);
}

TextStyle label_style(const DrawingContext& context) {
  TextStyle style = context.type().figure;
  style.size = std::min(style.size, 10_pt);  // any larger, and they would hide each other's lines
  style.leading = style.size * 1.2;
  return style;
}

Color ink_of(const DrawingContext& context, const MapPlace& place) {
  return context.themed(place.games.front()->theme).inks().heading;
}

Frame name_of(const DrawingContext& context, const MapPlace& place) {
  Frame name;
  name.stack(context.setter.line(place.name, label_style(context).in(ink_of(context, place))));
  return name;
}

/// The place in bold, and under it each game with a blank for its page.
Frame games_of(const DrawingContext& context, const MapPlace& place, Length least_width = {}) {
  TextStyle style = label_style(context);
  style.weight = 400;
  const Size blank{style.size * 2.1, style.leading};
  Frame lines = name_of(context, place);
  for (const Layout* game : place.games) {
    const SharedFrame name = context.setter.line(game->name, style);
    lines.stack(name);
    lines.size.width = std::max({lines.width(), name->width() + blank.width, least_width});
  }
  for (int row = 0; row < count_of(place.games); ++row) {
    const Spot corner{lines.width() - blank.width, style.leading * (row + 1)};
    lines.items.emplace_back(Link{Rect::at(corner, blank), place.games[row]->id, style.bold()});
    const Length level = corner.y + style.leading * baseline_share;
    const Length end =
        context.setter.line(place.games[row]->name, style)->width() + style.size * 0.4;
    if (least_width > Length{} && end < corner.x) {
      lines.stroke(Path::line({corner.x, level}, {end, level}),
                   {fine_line, context.inks().line, negligible, style.size * 0.45});
    }
  }
  return lines;
}

Frame boxed(const DrawingContext& context, Frame lines, Color ink) {
  const Length em = label_style(context).size;
  const Spot pad{em * 0.35, em * 0.2};
  Frame frame{{lines.width() + pad.x * 2, lines.height() + pad.y * 2}};
  frame.paint(Path::rounded(Rect::at({}, frame.size), 0.8_mm), white, Stroke{fine_line, ink});
  frame.place(std::move(lines), pad);
  return frame;
}

/// The places, in as many columns as fit, and those about level.
Frame key_to(const DrawingContext& context, const MapDrawing& map, Length width) {
  const Length em = context.type().figure.size;
  Length widest;
  Length total;
  for (const MapPlace& place : map.places) {
    const Size size = games_of(context, place).size;
    widest = std::max(widest, size.width);
    total += size.height + em * 0.25;
  }
  const int columns = std::max(1, static_cast<int>((width + em) / (widest + em)));
  const Length stride = (width + em) / columns;
  Frame key{{width, {}}};
  Length so_far;
  std::vector<Length> heights(columns);
  for (const MapPlace& place : map.places) {
    Frame entry = games_of(context, place, stride - em);
    const Length height = entry.height() + em * 0.25;
    const int column = static_cast<int>((so_far + height / 2) / total * columns);
    key.place(std::move(entry), {stride * column, heights[column]});
    so_far += height;
    key.size.height = std::max(key.height(), heights[column] += height);
  }
  return key;
}

void draw_world(Frame& frame, const DrawingContext& context, const Artwork& world,
                const std::function<Spot(double, double)>& project) {
  const Inks& inks = context.inks();
  const bool has_color = context.design.in_color && inks.tint;
  const Color sea = has_color ? white.toward({0.35, 0.62, 0.78}, 0.2) : white;
  frame.paint(Path::rounded(Rect::at({}, frame.size).inset(fine_line), 2_mm), sea,
              Stroke{0.4_mm, inks.heading});
  const Stroke coast{inks.tint ? 0.15_mm : fine_line, inks.shade};
  for (const ArtShape& shape : world.shapes) {
    frame.paint(shape.path.mapped([&](Spot spot) { return project(spot.x.pt(), spot.y.pt()); }),
                shape.fill == &Palette::pale ? sea : inks.tint.value_or(white), coast);
  }
}

Frame labeled_world(const DrawingContext& context, const MapDrawing& map, Length width,
                    bool has_games) {
  const bool is_roomy = has_games || !map.names_games;
  Frame frame{{width, width * (is_roomy ? roomy_shape : bare_shape)}};
  if (context.is_draft) return frame;
  // The far ends of the equator are empty sea, and are left off.
  const auto project = [&](double longitude, double latitude) {
    const Vec place = equal_earth(longitude, latitude) * 0.53;
    return Spot{width * (0.505 + place.x),
                frame.height() * (is_roomy ? 0.62 : 0.56) - width * place.y};
  };
  draw_world(frame, context, *map.world, project);
  const Rect canvas = Rect::at({}, frame.size).inset(1.5_mm);
  std::vector<Frame> labels;
  std::vector<Callout> callouts;
  for (const MapPlace& place : map.places) {
    const double east =
        place.at.longitude + (place.at.longitude < middle_longitude - 180 ? 360 : 0);
    Spot pin = project(east, place.at.latitude);
    pin.x = std::clamp(pin.x, canvas.left, canvas.right);
    callouts.push_back(
        {pin, labels
                  .emplace_back(
                      boxed(context, has_games ? games_of(context, place) : name_of(context, place),
                            ink_of(context, place)))
                  .size});
  }
  std::vector<Spot> coasts;
  for (const ArtShape& shape : map.world->shapes) {
    for (const Spot spot : shape.path.samples()) {
      const Spot at = project(spot.x.pt(), spot.y.pt());
      if (coasts.empty() || (at - coasts.back()).length() > 3_mm) coasts.push_back(at);
    }
  }
  place_callouts(callouts, canvas, coasts);
  // A line that must cross a label goes under it.
  Frame over;
  for (int i = 0; i < count_of(callouts); ++i) {
    const Callout& callout = callouts[i];
    const Color ink = ink_of(context, map.places[i]);
    if (callout.box) {
      frame.stroke(Path::line(callout.pin, callout.joint(callout.box->inset(0.3_mm))),
                   {fine_line, ink});
      over.place(std::move(labels[i]), callout.box->corner());
    }
    over.paint(Path::circle(callout.pin, 0.9_mm), ink, Stroke{fine_line, white});
  }
  frame.place(std::move(over), Spot{});
  return frame;
}

}  // namespace

Frame world_map_picture(const DrawingContext& context, const MapDrawing& map, Size room) {
  const Length width = std::min(room.width, room.height / roomy_shape);
  if (!map.names_games) return labeled_world(context, map, width, false);
  int lines = 0;
  for (const MapPlace& place : map.places) lines += 1 + count_of(place.games);
  if (lines <= most_lines_on_it) return labeled_world(context, map, width, true);
  // The key is text, and so may take more of the page than a picture should.
  Frame key = key_to(context, map, width);
  Frame frame;
  frame.stack(labeled_world(context, map, width, false));
  // A page that is too small even for that has the timeline's list.
  if (frame.height() + key.height() < room.height * 1.55) frame.stack(std::move(key), 2_mm);
  return frame;
}

}  // namespace boardprint
