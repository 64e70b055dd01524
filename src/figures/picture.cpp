#include "figures/picture.hpp"

#include "base/containers.hpp"
#include "figures/action.hpp"
#include "figures/board_art.hpp"
#include "figures/piece_art.hpp"
#include "figures/signs.hpp"

namespace boardprint {
namespace {

/// Signs and heavy lines may reach this far beyond the board.
constexpr Length fringe = 0.7_mm;

Bounds points_within(const Board& board, const Bounds& limit) {
  Bounds found;
  for (Point point = 0; point < board.size(); ++point) {
    if (limit.holds(board.place(point))) found.take_in(board.place(point));
  }
  return found;
}

Bounds window_for(const Board& board, const Illustration& picture) {
  constexpr double widest_whole = 8.5;
  const Points action = picture.action();
  if (picture.framing.crop) return points_within(board, *picture.framing.crop);
  if (action.empty() || std::max(board.bounds().width(), board.bounds().height()) < widest_whole) {
    return points_within(board, board.bounds());
  }
  Bounds near;
  for (const Point point : action) near.take_in(board.place(point));
  const Vec neighbor =
      board.rays(action[0]).empty()
          ? Vec{}
          : board.place(board.rays(action[0])[0].ahead[0]) - board.place(action[0]);
  return points_within(board, near.grown(std::max(1.0, neighbor.length())));
}

/// On a side where the board goes on, its lines run a little further, to show that they do.
Bounds area_for(const Board& board, const Bounds& window) {
  const bool has_cells = !board.cells().empty();
  const Bounds all = points_within(board, board.bounds());
  const Bounds whole = has_cells ? board.bounds() : all.grown(0.46);
  const Bounds cut = window.grown(has_cells ? 0.8 : 0.72);
  const auto pick = [](double shown, double last, double at_cut, double at_end) {
    return std::abs(shown - last) < tolerance ? at_end : at_cut;
  };
  return {{pick(window.low.x, all.low.x, cut.low.x, whole.low.x),
           pick(window.low.y, all.low.y, cut.low.y, whole.low.y)},
          {pick(window.high.x, all.high.x, cut.high.x, whole.high.x),
           pick(window.high.y, all.high.y, cut.high.y, whole.high.y)}};
}

void draw_coordinates(Frame& frame, const Kit& kit, const Board& board, const Bounds& window,
                      const View& view) {
  const TextStyle& style = kit.type().figure;
  const Length away = fringe + style.size * 0.3;
  for (const Axis& column : board.columns()) {
    const Vec foot{column.at, window.low.y};
    if (!window.holds(foot)) continue;
    kit.setter.label(frame, column.label, style,
                     {view(foot).x, view.size().height + away + style.size * 0.3});
  }
  for (const Axis& row : board.rows()) {
    const Vec side{window.low.x, row.at};
    if (window.holds(side))
      kit.setter.label(frame, row.label, style, {-away, view(side).y}, Align::right);
  }
}

}  // namespace

Picture::Picture(const Kit& kit, const Equipment& equipment, const Illustration& illustration)
    : kit_(&kit),
      equipment_(&equipment),
      illustration_(&illustration),
      window_(window_for(equipment.board(), illustration)),
      area_(area_for(equipment.board(), window_)) {}

Size Picture::label_room() const {
  const Board& board = equipment_->board();
  if (!illustration_->framing.coordinates || board.naming() == Naming::numbers) return {};
  const Length size = kit_->type().figure.size;
  return {size * (board.rows().size() > 9 ? 1.5 : 0.9), size * 1.2};
}

Size Picture::size_at(Length pitch) const {
  return {pitch * area_.width() + fringe * 2 + label_room().width,
          pitch * area_.height() + fringe * 2 + label_room().height};
}

Length Picture::pitch_within(Size room) const {
  const Size fixed = size_at({});
  return std::min((room.width - fixed.width) / area_.width(),
                  (room.height - fixed.height) / area_.height());
}

Frame Picture::draw(Length pitch) const {
  const Board& board = equipment_->board();
  const View view{area_, Pitch::square(pitch)};
  const Length radius = piece_radius(board, view);
  const std::string cells = shown_cells(*illustration_);
  const bool is_shaded = any_of(board.cells(), [](const Cell& cell) { return cell.dark; }) ||
                         any_of(equipment_->marks, [](const BoardMark& mark) {
                           return mark.marking == Marking::shade;
                         });

  Frame ground = board_art(*kit_, *equipment_, view);
  for (Point point = 0; is_shaded && point < board.size(); ++point) {
    if (cells[point] == no_piece || !area_.holds(board.place(point))) continue;
    ground.fill(Path::circle(view(board.place(point)), radius * 1.14), white);
  }
  Frame inner{view.size()};
  const Rect clip = Rect::at({}, view.size()).inset(-heavy_line(pitch) / 2);
  inner.place(std::move(ground), Transform{}, clip);
  draw_highlights(inner, *kit_, board, *illustration_, view);

  Frame pieces;
  const PieceBox box(*kit_, *equipment_, radius);
  for (Point point = 0; point < board.size(); ++point) {
    if (!area_.holds(board.place(point))) continue;
    const Spot at = view(board.place(point));
    box.put(pieces, cells[point], at);
    if (illustration_->framing.coordinates && board.naming() == Naming::numbers) {
      Signs(*kit_, pieces, radius).badge(at, board.name(point));
    }
  }
  inner.place(std::move(pieces), Transform{}, clip);
  draw_action(inner, *kit_, board, *illustration_, view);
  if (label_room().width > Length{}) draw_coordinates(inner, *kit_, board, window_, view);

  Frame frame{size_at(pitch)};
  frame.place(std::move(inner), {fringe + label_room().width, fringe});
  return frame;
}

}  // namespace boardprint
