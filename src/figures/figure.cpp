#include "figures/figure.hpp"

#include "base/containers.hpp"
#include "figures/board/miniature.hpp"
#include "figures/book/world_map.hpp"
#include "figures/making/drawing_steps.hpp"
#include "figures/making/folding.hpp"
#include "figures/making/ruler.hpp"
#include "figures/making/techniques.hpp"
#include "figures/position/key.hpp"
#include "figures/position/picture.hpp"

namespace boardprint {
namespace {

/// Chessmen, numbers on pieces and the arrow between two that change places need more room than
/// plain discs.
Length least_pitch_for(const DrawingContext& context, const PositionDrawing& drawing, double span) {
  const Rules& rules = *drawing.equipment->rules;
  const Illustration& picture = drawing.picture;
  const Length least = context.design.least_pitch;
  if (drawing.use == PositionDrawing::Use::thumbnail && picture.position.is_bare()) {
    return least * std::min(1.0, 5.5 / span);
  }
  const Board& board = rules.board();
  const bool has_names = picture.framing.coordinates && bears_its_names(board);
  // Three boards of ten by ten must still stand abreast.
  if (has_names && board.is_numbered_by_rows() && span > 9) return least * 1.08;
  if (rules.traits().has_unlike_pieces || has_names) return least * 1.15;
  if (picture.framing.has_small_pieces) return least * 1.3;
  // Where play keeps to the dark squares, the points are further apart than the squares.
  const bool keeps_to_dark =
      board.surface() == Surface::squares && board.size() < count_of(board.cells());
  if (any_of(picture.played, [](const Played& turn) { return turn.move.action == Action::swap; })) {
    return least * (board.cells().empty() ? 1.6 : 1.15);
  }
  return keeps_to_dark ? least * 0.86 : least;
}

Frame position_picture(const DrawingContext& context, const PositionDrawing& drawing, double zoom,
                       Size room) {
  const Picture picture(context, *drawing.equipment, drawing.picture);
  // A picture of few points is drawn larger, and one of many smaller.
  double scale = zoom * std::clamp(std::pow(5 / picture.span(), 0.65), 0.72, 1.4);
  if (drawing.use == PositionDrawing::Use::thumbnail)
    scale *= drawing.picture.position.is_bare() ? 0.75 : 0.9;
  if (drawing.use == PositionDrawing::Use::puzzle) scale *= 1.4;
  if (drawing.use == PositionDrawing::Use::legend)
    scale = std::min(scale, zoom * 5.2 / picture.span());
  const Length wanted = std::max(context.design.usual_pitch * scale,
                                 least_pitch_for(context, drawing, picture.span())) *
                        picture.staging().roominess * picture.staging().reduction;
  Frame drawn = picture.draw(std::max(std::min(wanted, picture.pitch_within(room)), 1_mm));
  // A table of scores under the board does not shrink with it.
  const double squeeze = std::min(room.width / drawn.width(), room.height / drawn.height());
  if (squeeze > 1 - tolerance) return drawn;
  Frame frame{{drawn.width() * squeeze, drawn.height() * squeeze}};
  frame.place(std::move(drawn), Transform::scaled(squeeze));
  return frame;
}

/// Upright, with its sides written in it.
Frame card_outline(const DrawingContext& context) {
  const Rect card = Rect::at({0.5_mm, 0.5_mm}, bank_card.turned());
  Frame frame{card.inset(-0.5_mm).size()};
  frame.paint(Path::rectangle(card), context.inks().tint, context.pen());
  const auto side = [&](Length length, int quarters, Spot at) {
    Frame label;
    const std::string mm =
        context.design.say("unit-mm", {{"number", std::round(length.mm() * 10) / 10}});
    const std::string inches =
        context.design.say("unit-in", {{"number", std::round(length.inches() * 100) / 100}});
    context.setter.label(label, mm + " · " + inches, context.type().figure, {});
    frame.place(std::move(label), Transform::turned(quarters, at));
  };
  side(card.width(), 0, {card.center().x, card.bottom - 4_mm});
  side(card.height(), -1, {card.left + 4_mm, card.center().y});
  return frame;
}

Frame writing_lines(const DrawingContext& context, Length width) {
  Frame frame{{width, {}}};
  for (int line = 0; line < 3; ++line) {
    frame.size.height += context.type().body.leading * 1.9;
    frame.stroke(Path::line({{}, frame.height()}, {width, frame.height()}),
                 {fine_line, context.inks().line, negligible, 1_mm});
  }
  return frame;
}

}  // namespace

FigureWidths widths_of(const DrawingContext& context, const Node& figure, double zoom) {
  const auto width_at = [&](double scale) {
    return draw_figure(context.draft(), figure, scale, {10000_mm, 10000_mm}).width();
  };
  if (std::holds_alternative<BankCard>(figure.drawing))
    return {bank_card.height + 1_mm, bank_card.height + 1_mm};
  if (std::holds_alternative<MapDrawing>(figure.drawing)) return {40_mm, 180_mm};
  return {width_at(0), width_at(zoom)};
}

Frame draw_figure(const DrawingContext& context, const Node& figure, double zoom, Size room) {
  // Figures that are not boards are measured in the same unit, and so grow with large print.
  const auto units = [&](double count) {
    return std::max(context.design.least_pitch, context.design.usual_pitch * zoom * 0.9) * count;
  };
  const auto wide = [&](double count) {
    return std::min({units(count), room.width, room.height * 1.5});
  };
  const Overloaded draw{
      [&](const PositionDrawing& position) {
        return position_picture(context, position, zoom, room);
      },
      [&](const StepDrawing& step) {
        const Vec wanted = step_extent(step, zoom > 0);
        return step_picture(context, step, figure.text, {units(wanted.x), units(wanted.y)}, room);
      },
      [&](MiniatureDrawing small) {
        return miniature(context, *small.variant,
                         std::min({context.design.least_pitch * 4.5, room.width, room.height}));
      },
      [&](const MapDrawing& map) { return world_map_picture(context, map, room); },
      [&](Sign sign) { return sign_picture(context.unthemed(), sign); },
      [&](Technique technique) { return technique_picture(context, technique, wide(5.4)); },
      [&](FoldingStep step) { return folding_picture(context, step.index, wide(4.6)); },
      [&](BankCard /*card*/) { return card_outline(context); },
      [&](WritingLines /*lines*/) { return writing_lines(context, wide(11)); },
      [](const auto& /*other*/) { return Frame{}; }};
  Frame drawn = std::visit(draw, figure.drawing);
  return context.is_draft ? drawn : as_figure(std::move(drawn), figure.description);
}

}  // namespace boardprint
