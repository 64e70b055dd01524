#include "families/go/painter.hpp"

#include "figures/position/shown.hpp"
#include "figures/position/signs.hpp"

namespace boardprint {
namespace {

/// The game counted both ways, in a small table.
Frame tally(const DrawingContext& context, const Territory& score) {
  const TextStyle plain = context.type().caption.upright();
  const TextStyle bold = plain.bold();
  const auto head = [&](Side side) {
    return context.design.say(side == dark ? "tally-dark" : "tally-light");
  };
  const Length column = std::max(
      plain.size * 3.4, context.setter.line(head(light), bold)->width() + plain.size * 0.7);
  Frame frame{{plain.size * 17.5, plain.leading / 2}};

  const auto row = [&](const std::string& words, const TextStyle& style, const auto& cell) {
    const Length level = frame.height() + style.leading / 2;
    context.setter.label(frame, words, style, {{}, level}, Align::left);
    context.setter.label(frame, cell(dark), style, {frame.width() - column, level}, Align::right);
    context.setter.label(frame, cell(light), style, {frame.width(), level}, Align::right);
    frame.size.height += style.leading;
  };
  const auto rule = [&] {
    frame.size.height += 0.5_mm;
    frame.stroke(Path::line({{}, frame.height()}, {frame.width(), frame.height()}), context.pen());
    frame.size.height += 0.5_mm;
  };
  const auto numbers = [&](const char* key, const TextStyle& style, const auto& count) {
    row(context.design.say(key), style, [&](Side side) { return std::to_string(count(side)); });
  };
  const auto enclosed = [&](Side side) { return count_of(score.enclosed[side]); };

  row("", bold, head);
  rule();
  numbers("tally-enclosed", plain, enclosed);
  numbers("tally-prisoners", plain, [&](Side side) { return score.prisoners[side]; });
  numbers("tally-territory", bold, [&](Side side) { return score.territory(side); });
  rule();
  numbers("tally-enclosed", plain, enclosed);
  numbers("tally-stones", plain, [&](Side side) { return score.stones[side]; });
  numbers("tally-area", bold, [&](Side side) { return score.area(side); });
  rule();
  return frame;
}

}  // namespace

Staging GoPainter::stage(const DrawingContext& context, const Equipment& equipment,
                         const Illustration& picture) const {
  Staging staging = Painter::stage(context, equipment, picture);
  if (picture.score) staging.foot = tally(context, *picture.score);
  return staging;
}

void GoPainter::paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                           const std::optional<Rect>& clip) const {
  Painter::paint_play(easel, picture, staging, clip);
  if (!picture.score) return;
  const Signs signs(easel.context, easel.frame, piece_radius(easel.board(), easel.view));
  const std::string cells = shown_cells(picture);
  for (const Side side : {dark, light}) {
    for (const Point point : picture.score->enclosed[side]) {
      if (cells[point] == no_piece) signs.claim(easel.at(point), side == dark);
    }
  }
  for (const Point stone : picture.score->dead)
    signs.cross(easel.at(stone), cells[stone] == side_letters[dark]);
}

}  // namespace boardprint
