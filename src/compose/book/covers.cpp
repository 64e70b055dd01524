#include "compose/book/covers.hpp"

#include "base/containers.hpp"
#include "content/boards.hpp"
#include "figures/artwork.hpp"
#include "figures/board/miniature.hpp"
#include "figures/book/halo.hpp"
#include "figures/mat/border.hpp"

namespace boardprint {
namespace {

/// The template's choice first, then any others, each board only once.
std::vector<const Variant*> showpieces(const Selection& selection) {
  std::vector<const Variant*> shown;
  const auto add = [&](const Layout& game) {
    const auto is_alike = [&](const Variant* other) {
      return are_drawn_alike(other->equipment, game.variant().equipment);
    };
    if (shown.size() < 10 && !any_of(shown, is_alike)) shown.push_back(&game.variant());
  };
  for (const std::string& id : selection.book().cover_games) {
    if (const Layout* game =
            find_if(selection.games, [&](const Layout& one) { return one.id == id; })) {
      add(*game);
    }
  }
  for (const Layout& game : selection.games) add(game);
  return shown;
}

std::string name_of_game(const Selection& selection, const Variant* shown) {
  return find_if(selection.games, [&](const Layout& game) { return &game.variant() == shown; })
      ->name;
}

/// In black and white a cover is an engraving, with nothing between black and white.
Palette cover_palette(const DrawingContext& context, const Theme& theme) {
  if (context.design.in_color) return theme.color;
  Palette engraved = two_tone(white, white);
  engraved.dark = engraved.outline = engraved.heading = context.inks().line;
  return engraved;
}

/// Returns the room inside it.
Rect add_border(Frame& frame, const DrawingContext& context, const Theme& theme) {
  const Rect edge = Rect::at({}, frame.size).inset(0.6_mm);
  const Length thickness = frame.width() * 0.04;
  const Border border{edge.inset(thickness), thickness, thickness};
  if (context.inks().tint) {
    frame.fill(Path::rectangle(border.inner), context.inks().ground);
    draw_border(frame, theme, cover_palette(context, theme), border);
  } else {
    frame.stroke(Path::rectangle(edge), {1.2_mm, context.inks().line, {}, {}, false});
    frame.stroke(Path::rectangle(edge.inset(2_mm)),
                 {fine_line, context.inks().line, {}, {}, false});
  }
  return border.inner.inset(thickness * 0.6);
}

TextStyle sized(TextStyle style, Length size) {
  style.size = size;
  style.leading = size * 1.15;
  return style;
}

/// As large as it can be, up to `largest`.
SharedFrame fitted_words(const DrawingContext& context, const std::string& text, TextStyle style,
                         Length largest, Size room, bool is_subtitle) {
  for (Length size = largest;; size = size * 0.92) {
    style = sized(style, std::max(size, 7_pt));
    SharedFrame words = is_subtitle ? context.setter.balanced(text, style, room.width)
                                    : context.setter.plain(text, style, room.width, Align::center);
    const bool breaks_a_word = any_of(words_of(text), [&](const std::string& word) {
      return context.setter.line(word, style)->width() > room.width;
    });
    if (words->height() <= room.height && (!breaks_a_word || size < 14_pt)) return words;
    if (size < 7_pt) {
      throw Error(is_subtitle ? "the subtitle is too long for the cover"
                              : "the title is too long for the cover",
                  is_subtitle ? "Shorten it in the template's [book]." : "Give a shorter --title.");
    }
  }
}

void add_count(Frame& frame, const DrawingContext& context, const Selection& selection,
               const Palette& palette, Spot at, Length radius) {
  const Color ink = context.design.in_color ? white : palette.dark;
  std::vector<Spot> seal = regular_corners(48, radius);
  for (int i = 0; i < count_of(seal); ++i) seal[i] = at + seal[i] * (i % 2 == 0 ? 1 : 0.92);
  frame.paint(Path::polygon(seal), palette.main, Stroke{0.4_mm, palette.dark});
  frame.stroke(Path::circle(at, radius * 0.82), {fine_line, ink});
  const std::string number = std::to_string(selection.games.size());
  context.setter.label(
      frame, number,
      sized(context.type().title, radius * (number.size() > 2 ? 0.65 : 0.95)).in(ink),
      at - Spot{{}, radius * 0.2});
  context.setter.label(frame, context.design.say("cover-count", selection.counts()),
                       sized(context.type().heading, std::max(7_pt, radius * 0.32)).in(ink),
                       at + Spot{{}, radius * 0.38});
}

/// A dot parts the names within a line, and none is left at its end.
Frame names_in_lines(const DrawingContext& context, const Selection& selection, Length width) {
  const TextStyle style = sized(context.type().body, std::max(8_pt, width * 0.027));
  Strings lines;
  for (const Layout& game : selection.games) {
    const std::string longer = lines.empty() ? "" : lines.back() + " · " + game.name;
    if (!lines.empty() && context.setter.line(longer, style)->width() <= width) {
      lines.back() = longer;
    } else {
      lines.push_back(game.name);
    }
  }
  Frame frame;
  for (const std::string& line : lines)
    frame.stack(context.setter.plain(line, style, width, Align::center));
  return frame;
}

}  // namespace

/// The emblem's light stands in the middle of the halo, and the board on the table before it.
Frame cover_picture(const DrawingContext& context, const Selection& selection, const Rect& room) {
  Frame frame;
  const Theme& theme = *selection.book().theme;
  const Palette palette = cover_palette(context, theme);
  const std::vector<const Variant*> shown = showpieces(selection);
  std::vector<const Board*> boards;
  boards.reserve(shown.size());
  for (const Variant* variant : shown) boards.push_back(&variant->equipment.board());
  std::rotate(boards.begin(), boards.begin() + 1, boards.end());
  const Length radius = std::min(room.width() * 0.425, room.height() * 0.362);
  const Spot light{room.center().x, room.center().y - radius * 0.33};
  frame.place(halo_picture(context, palette, radius, boards), light);
  if (!theme.emblems.empty()) {
    draw_artwork(frame, *theme.emblems.front(), palette,
                 Transform::scaled(radius * 1.08 / artwork_box, light + Spot{{}, radius * 0.36}));
  }
  constexpr double turn = 0.3;
  constexpr double tilt = 0.4;
  constexpr Length drawn_side = 150_mm;
  const double scale = radius * 1.78 / drawn_side;
  const Transform on_table =
      Transform{scale, 0, 0, scale * tilt} *
      Transform{std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)};
  frame.place(
      laid_out_board(context, *shown.front(), {drawn_side, drawn_side}, on_table, radius * 0.06),
      light + Spot{{}, radius * 1.22});
  add_count(frame, context, selection, palette, light + Spot{radius * 0.94, radius * 0.77},
            radius * 0.225);
  Arguments arguments = selection.counts();
  arguments["name"] = name_of_game(selection, shown.front());
  return as_figure(std::move(frame), context.design.say("describe-cover", arguments));
}

Frame front_cover(const DrawingContext& context, const Selection& selection,
                  const std::string& title, Size area) {
  Frame frame{area};
  const Rect room = add_border(frame, context, *selection.book().theme);
  const Rect head{room.left, room.top, room.right, room.top + room.height() * 0.17};
  const Rect foot{room.left, room.bottom - room.height() * 0.075, room.right, room.bottom};
  const SharedFrame name =
      fitted_words(context, title, context.type().title, room.width() * 0.135, head.size(), false);
  frame.place(tagged(Meaning::title, name), head.centering({head.width(), name->height()}));
  const SharedFrame subtitle = fitted_words(
      context, context.design.words.fill(selection.book().subtitle, selection.counts()),
      context.type().subtitle, room.width() * 0.036, foot.size(), true);
  frame.place(subtitle, foot.centering({foot.width(), subtitle->height()}));
  frame.place(cover_picture(context, selection, {room.left, head.bottom, room.right, foot.top}),
              Spot{});
  return frame;
}

Frame back_cover(const DrawingContext& context, const Selection& selection, Size area) {
  Frame frame{area};
  const Rect room = add_border(frame, context, *selection.book().theme).inset(area.width * 0.05);
  Frame words;
  words.stack(context.setter.balanced(
      context.design.say("back-cover", selection.counts()),
      sized(context.type().lead, std::max(room.width() * 0.038, context.type().body.size)),
      room.width()));
  if (!context.design.is_large_print()) {
    const Frame list = names_in_lines(context, selection, room.width());
    if (list.height() < room.height() * 0.35) words.stack(list, 8_mm);
  }
  const Length split = room.bottom - words.height();
  const Rect above = Rect{room.left, room.top, room.right, split}.inset(room.width() * 0.05);
  const std::vector<const Variant*> shown = showpieces(selection);
  const Variant* game = shown[1 % shown.size()];
  frame.place(as_figure(laid_out_board(context, *game, above.size(), {}, {}),
                        context.design.say("describe-miniature",
                                           {{"name", name_of_game(selection, game)}})),
              above.center());
  frame.place(std::move(words), {room.left, split});
  return frame;
}

}  // namespace boardprint
