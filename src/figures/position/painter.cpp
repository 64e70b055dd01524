#include "figures/position/painter.hpp"

#include "base/containers.hpp"
#include "figures/board/fittings.hpp"
#include "figures/position/action.hpp"
#include "figures/position/arrow_router.hpp"
#include "figures/position/coordinates.hpp"
#include "figures/position/score_line.hpp"
#include "figures/position/shown.hpp"
#include "figures/position/signs.hpp"
#include "figures/position/underlay.hpp"

namespace boardprint {
namespace {

/// A piece with an emblem is as busy as the board, and needs the same patch of white.
Ground ground_of(const Equipment& equipment, Piece piece) {
  if (piece == no_piece) return Ground::busy;
  const PieceLook& look = equipment.looks.at(piece);
  if (!look.is_plain()) return Ground::busy;
  return equipment.rules->army().side_of(piece) == dark ? Ground::dark_piece : Ground::light_piece;
}

Bounds window_for(const Board& board, const Illustration& picture) {
  constexpr double widest_whole = 8.5;
  const Points action = picture.action();
  if (picture.framing.crop) return points_within(board, *picture.framing.crop);
  if (action.empty() || !board.curves().empty() ||
      (board.surface() == Surface::hexagons && board.rows().size() < 9) ||
      std::max(board.bounds().width(), board.bounds().height()) < widest_whole) {
    return points_within(board, board.bounds());
  }
  Bounds near;
  for (const Point point : action) near.take_in(board.place(point));
  const Vec neighbor = board.rays(action[0]).empty() ? Vec{} : board.rays(action[0])[0].way;
  return points_within(board, near.grown(std::max(1.0, neighbor.length())));
}

/// On a side where the board goes on, its lines run a little further, to show that they do.
Bounds area_for(const Board& board, const Bounds& window) {
  const bool has_cells = !board.cells().empty();
  const Bounds all = points_within(board, board.bounds());
  Bounds whole = has_cells ? board.bounds() : all.grown(0.46);
  if (!board.curves().empty()) {
    whole.take_in(board.bounds().grown(0.15).low);
    whole.take_in(board.bounds().grown(0.15).high);
  }
  const Bounds cut = window.grown(has_cells ? 0.8 : 0.72);
  const auto pick = [](double shown, double last, double at_cut, double at_end) {
    return std::abs(shown - last) < tolerance ? at_end : at_cut;
  };
  return {{pick(window.low.x, all.low.x, cut.low.x, whole.low.x),
           pick(window.low.y, all.low.y, cut.low.y, whole.low.y)},
          {pick(window.high.x, all.high.x, cut.high.x, whole.high.x),
           pick(window.high.y, all.high.y, cut.high.y, whole.high.y)}};
}

void number_squares(const Easel& easel, const Staging& staging, const std::string& cells) {
  const auto& [frame, context, equipment, view] = easel;
  const Board& board = equipment.board();
  const Length radius = piece_radius(board, view);
  const Signs signs(context, frame, radius);
  // A bare number is lighter than one on a piece, and has no disc that could pass for a piece.
  TextStyle bare = context.type().figure;
  bare.weight = 400;
  for (Point point = 0; point < board.size(); ++point) {
    if (!staging.window.holds(board.place(point))) continue;
    const Spot at = view(board.place(point));
    const Ground ground = ground_of(equipment, cells[point]);
    if (ground != Ground::busy) {
      signs.mark(at, {point, Mark::Kind::text, board.name(point)}, ground);
    } else if (const Side side = equipment.rules->army().side_of(cells[point]);
               side != no_side && cells[point] == side_letters[side] &&
               equipment.looks.at(cells[point]).emblem) {
      // A side's plain piece is known by its color, so its picture can make way.
      frame.place(piece_art(context, {}, side, radius), at);
      signs.mark(at, {point, Mark::Kind::text, board.name(point)},
                 side == dark ? Ground::dark_piece : Ground::light_piece);
    } else if (cells[point] != no_piece) {
      signs.badge(at + Spot{radius, radius} * 0.72, board.name(point));
    } else if (context.inks().tint) {
      if (board.cells().empty())
        frame.fill(Path::circle(at, bare.size * 0.62), context.inks().ground);
      context.setter.label(frame, board.name(point), bare, at);
    } else {
      signs.badge(at, board.name(point));
    }
  }
}

}  // namespace

Bounds points_within(const Board& board, const Bounds& limit) {
  Bounds found;
  for (Point point = 0; point < board.size(); ++point) {
    if (limit.holds(board.place(point))) found.take_in(board.place(point));
  }
  return found;
}

bool bears_its_names(const Board& board) {
  return board.is_numbered() || (!board.curves().empty() && board.bends().empty());
}

const Painter& painter_of(const Equipment& equipment) {
  static const Painter usual;
  return equipment.painter ? *equipment.painter : usual;
}

void Painter::paint_position(const Easel& easel, const Position& position,
                             const PieceBox& box) const {
  std::map<Piece, std::vector<Spot>> spots;
  for (Point point = 0; point < easel.board().size(); ++point) {
    spots[position.cells[point]].push_back(easel.at(point));
  }
  box.put_all(easel.frame, spots);
}

Staging Painter::stage(const DrawingContext& context, const Equipment& equipment,
                       const Illustration& picture) const {
  const Board& board = equipment.board();
  const Bounds window = window_for(board, picture);
  Staging staging{window, area_for(board, window)};
  // The arrow of a piece that is carried along runs outside the board.
  for (const auto& [before, move] : picture.played) {
    if (move.action != Action::travel) continue;
    for (const Leg leg : move.legs) {
      if (window.holds(board.place(leg.to)))
        staging.area.take_in(board.place(leg.to) + way_off_the_board(board, leg) * 0.9);
    }
  }
  if (picture.framing.coordinates && !bears_its_names(board)) {
    const Length size = context.type().figure.size;
    staging.label_room = {size * (board.rows().size() > 9 ? 1.5 : 0.9), size * 1.2};
  }
  if (equipment.rules->traits().keeps_score && picture.position.score != BySide<int>{})
    staging.foot = score_line(context, equipment.rules->army().players(), picture.position.score);
  return staging;
}

void Painter::paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                         const std::optional<Rect>& clip) const {
  const auto& [frame, context, equipment, view] = easel;
  const Board& board = equipment.board();
  const Length radius = piece_radius(board, view);
  const std::string cells = shown_cells(picture);
  const bool is_hatched =
      !context.inks().tint && (any_of(board.cells(), [](const Cell& cell) { return cell.dark; }) ||
                               any_of(equipment.marks, [](const BoardMark& mark) {
                                 return mark.marking == Marking::shade;
                               }));
  Path halos;
  std::map<Piece, std::vector<Spot>> spots;
  for (Point point = 0; point < board.size(); ++point) {
    if (cells[point] == no_piece || !staging.area.holds(board.place(point))) continue;
    const Spot at = spots[cells[point]].emplace_back(view(board.place(point)));
    // Chessmen bring halos of their own shape.
    if (is_hatched && !equipment.looks.at(cells[point]).is_a_chessman()) {
      halos.add(Path::circle(at, radius * 1.14));
    }
  }
  Frame under;
  under.fill(std::move(halos), white);
  Frame pieces;
  PieceBox(context, equipment, radius).put_all(pieces, spots);
  if (picture.framing.coordinates && bears_its_names(board)) {
    number_squares({pieces, context, equipment, view}, staging, cells);
  }
  if (is_hatched) frame.place(std::move(under), Transform{}, clip);
  draw_underlay(frame, context, board, picture, view);
  frame.place(std::move(pieces), Transform{}, clip);
  draw_action(frame, context, equipment, picture, view);
  for (const Mark& mark : picture.framing.marks) {
    if (!staging.window.holds(board.place(mark.point))) continue;
    Signs(context, frame, radius)
        .mark(view(board.place(mark.point)), mark, ground_of(equipment, cells[mark.point]));
  }
  if (staging.label_room.left > Length{})
    draw_coordinates(frame, context, board, staging.window, view);
}

}  // namespace boardprint
