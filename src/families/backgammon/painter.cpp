#include "families/backgammon/painter.hpp"

#include "base/containers.hpp"
#include "families/backgammon/track.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_marks.hpp"
#include "figures/position/dice.hpp"
#include "figures/position/signs.hpp"
#include "geometry/shapes.hpp"

namespace boardprint {
namespace {

constexpr double checker_radius = 0.47;

/// 1 for a point on the near side, whose stack grows upward; -1 on the far side.
double growth(const Board& board, Point point) {
  return board.place(point).y < board.bounds().center().y ? 1 : -1;
}

Vec in_stack(const Board& board, Point point, int level) {
  return board.place(point) + Vec{0, growth(board, point) * std::min(level, tallest_stack - 1)};
}

/// Each side waits on the half of the bar by which it will enter.
Vec on_bar(const Board& board, Side side, int level) {
  return board.bounds().center() +
         Vec{0, (side == dark ? 1 : -1) * (1.0 + std::min(level, tallest_stack - 1))};
}

Vec borne_off(const Board& board, Side side, int level) {
  const Point last = backgammon::point_numbered(side, 1);
  return in_stack(board, last, level) + Vec{1.2, 0};
}

/// The legs of the picture's one turn, played or only tried, and the position that they start from.
struct Turn {
  const Position& before;
  const Move* move;
  bool is_forbidden;
};

Turn turn_of(const Illustration& picture) {
  if (picture.forbidden) return {picture.position, &picture.forbidden->attempt, true};
  if (picture.played.empty()) return {picture.position, nullptr, false};
  return {picture.played.back().before, &picture.played.back().move, false};
}

/// Follows the checkers of a turn leg by leg, to learn where in its stack each one starts and
/// lands.
class Tracer {
 public:
  Tracer(const Board& board, const Position& before)
      : board_(board), position_(before), side_(before.mover) {
    for (Point point = 0; point < board.size(); ++point) tops_.push_back(before.height(point));
  }

  /// A checker that lands on a lone enemy is drawn on top of it, so that both are seen.
  Segment follow(Leg leg) {
    const Vec from = leg.from == no_point
                         ? on_bar(board_, side_, std::max(0, --position_.hand[side_]))
                         : in_stack(board_, leg.from, std::max(0, --tops_[leg.from]));
    return {from, leg.to == no_point ? borne_off(board_, side_, off_++)
                                     : in_stack(board_, leg.to, tops_[leg.to]++)};
  }

  /// What stays where it was.
  Position unmoved() const {
    Position left = position_;
    for (Point point = 0; point < board_.size(); ++point) {
      left.heights[point] = std::clamp(tops_[point], 0, left.heights[point]);
    }
    return left;
  }

 private:
  const Board& board_;
  Position position_;
  Side side_;
  std::vector<int> tops_;
  int off_ = 0;
};

void number_points(Frame& frame, const DrawingContext& context, const Board& board, Side side,
                   const View& view) {
  const TextStyle& style = context.type().figure;
  for (Point point = 0; point < board.size(); ++point) {
    if (!view.area.grown(-0.4).holds(board.place(point))) continue;
    // In a small picture there is room only for the ends of each quarter.
    if (view.pitch.least() < style.size * 1.5 && backgammon::number_of(side, point) % 6 > 1) {
      continue;
    }
    const Spot edge = view(board.place(point) - Vec{0, growth(board, point) * 0.5});
    context.setter.label(
        frame, std::to_string(backgammon::number_of(side, point)), style,
        edge + Spot{{}, style.size * (view.flipped ? -0.75 : 0.75) * growth(board, point)});
  }
}

void draw_path(const Signs& signs, const Board& board, Side side, const View& view) {
  const auto beside = [&](int number, double shift) {
    const Point point = backgammon::point_numbered(side, number);
    return view(
        {board.place(point).x + shift, board.bounds().center().y - growth(board, point) * 0.36});
  };
  signs.arrow({beside(24, 0), beside(13, 0.9)});
  signs.arrow({beside(13, 0.6), beside(12, 0.6), view.pitch.across * (side == dark ? -0.6 : 0.6)});
  signs.arrow({beside(12, 0.9), beside(1, 0)});
}

void draw_roll(Frame& frame, const DrawingContext& context, const Board& board, Dice dice,
               const View& view) {
  const Length side = view.pitch.least() * 0.9;
  const double left = std::max(view.area.low.x, 0.0);
  const double right = std::min(view.area.high.x, board.bounds().high.x);
  const double middle = board.bounds().center().x;
  const double x = right - middle >= middle - left ? (std::max(left, middle) + right) / 2
                                                   : (left + std::min(right, middle)) / 2;
  for (const int i : {0, 1}) {
    frame.place(die_face(context, dice[i], side),
                view({x + (i - 0.5) * 1.2, board.bounds().center().y}));
  }
}

}  // namespace

void BackgammonPainter::paint_ground(const Easel& easel) const {
  const auto& [frame, context, equipment, view] = easel;
  const Board& board = equipment.board();
  const Length line = line_width(view.pitch.least()) * 0.8 + fine_line * 0.2;
  for (Point point = 0; point < board.size(); ++point) {
    const auto [left, tip, right] = long_point(board, point);
    const std::vector corners{view(left), view(tip), view(right)};
    if (backgammon::number_of(dark, point) % 2 == 1) {
      shade(frame, context, corners, 0, std::clamp(view.pitch.least() * 0.09, 0.9_mm, 2.5_mm));
    } else if (context.theme() != nullptr && context.design.in_color) {
      frame.fill(Path::polygon(corners),
                 context.inks().ground.toward(context.theme()->color.bright, 0.55));
    }
    frame.stroke(Path::polygon(corners), context.pen(line));
  }
}

void BackgammonPainter::paint_labels(const Easel& easel) const {
  const auto& [frame, context, equipment, view] = easel;
  const Board& board = equipment.board();
  const auto fitting = context.lettering_within(view.pitch.least() / 4.5);
  if (!fitting) return;
  TextStyle style = *fitting;
  TextStyle label = context.type().label;
  label.size = std::min(label.size, style.size);
  style.size = std::max(style.size, std::min(view.pitch.least() * 0.16, 11_pt));
  const Size tag{style.size * 1.7, style.size * 1.35};
  for (const Side side : {dark, light}) {
    // Past each tip stand two tags, in the colors of the sides whose numbers they bear.
    const Color ground = side == dark ? context.inks().line : white;
    const TextStyle ink = style.in(side == dark ? white : context.inks().line);
    for (Point point = 0; point < board.size(); ++point) {
      const Spot tip = view(long_point(board, point)[1]);
      const Spot at = tip + Spot{tag.width * (side == dark ? -0.5 : 0.5),
                                 -tag.height * 0.9 * growth(board, point)};
      frame.paint(Path::rectangle(Rect::at(at - Spot{tag.width, tag.height} * 0.5, tag)), ground,
                  context.pen());
      context.setter.label(frame, std::to_string(backgammon::number_of(side, point)), ink, at);
    }
    // Each player reads this from their own edge.
    Frame home;
    context.setter.label(home, context.design.say(side == dark ? "home-dark" : "home-light"), label,
                         {});
    const Spot middle = view(board.bounds().center() + Vec{3.5, 0});
    frame.place(std::move(home),
                Transform::turned(side == dark ? 0 : 2,
                                  middle + Spot{{}, label.size * (side == dark ? 0.7 : -0.7)}));
  }
}

void BackgammonPainter::paint_position(const Easel& easel, const Position& position,
                                       const PieceBox& box) const {
  const Board& board = easel.board();
  const auto stack = [&](Piece piece, int height, const auto& place_at) {
    for (int level = 0; level < std::min(height, tallest_stack); ++level) {
      box.put(easel.frame, piece, easel.view(place_at(level)));
    }
    if (height > tallest_stack) {
      Signs(easel.context, easel.frame, {})
          .badge(easel.view(place_at(height)), std::to_string(height));
    }
  };
  for (Point point = 0; point < board.size(); ++point) {
    stack(position.cells[point], position.height(point),
          [&](int level) { return in_stack(board, point, level); });
  }
  for (const Side side : {dark, light}) {
    stack(side_letters[side], position.hand[side],
          [&](int level) { return on_bar(board, side, level); });
  }
}

Staging BackgammonPainter::stage(const DrawingContext& context, const Equipment& equipment,
                                 const Illustration& picture) const {
  const Board& board = equipment.board();
  const Bounds window = points_within(board, picture.framing.crop.value_or(board.bounds()));
  const Bounds& whole = board.bounds();
  const Vec middle = whole.center();
  Bounds area = window.grown(0.5);
  // A cut shows a sliver of the next point, or the whole of the bar if that is next.
  const auto beyond = [&](double edge) { return std::abs(edge - middle.x) < 0.6 ? 1.3 : 0.3; };
  area.low.x = std::max(whole.low.x, area.low.x - beyond(area.low.x));
  area.high.x = std::min(whole.high.x, area.high.x + beyond(area.high.x));
  area.take_in({area.low.x, middle.y - 0.5});
  area.take_in({area.low.x, middle.y + 0.5});
  const Move* move = turn_of(picture).move;
  if (move != nullptr && any_of(move->legs, [](Leg leg) { return leg.to == no_point; })) {
    area.high.x = whole.high.x + 1.2;
  }
  const auto room_at = [&](double y) {
    return area.holds({area.low.x, y}) ? context.type().figure.size * 1.1 : Length{};
  };
  LabelRoom labels{.below = room_at(whole.low.y), .above = room_at(whole.high.y)};
  if (picture.framing.flipped) std::swap(labels.above, labels.below);
  return {window, area, labels};
}

void BackgammonPainter::paint_play(const Easel& easel, const Illustration& picture,
                                   const Staging& /*staging*/,
                                   const std::optional<Rect>& /*clip*/) const {
  const auto& [frame, context, equipment, view] = easel;
  const Board& board = equipment.board();
  const Length radius = view.pitch.least() * checker_radius;
  const PieceBox box(context, equipment, radius);
  const Signs signs(context, frame, radius * 0.92);
  const auto [before, move, is_forbidden] = turn_of(picture);

  Tracer tracer(board, before);
  std::vector<Segment> ways;
  for (const Leg leg : move != nullptr ? move->legs : std::vector<Leg>{}) {
    ways.push_back(tracer.follow(leg));
  }
  for (const Point point : picture.framing.rings) {
    signs.brackets(view(in_stack(board, point, std::max(0, before.height(point) - 1))));
  }
  Frame stacks;
  Position standing = is_forbidden ? before : tracer.unmoved();
  if (move != nullptr) standing.hand[1 - before.mover] += count_of(move->captures);
  paint_position({stacks, context, equipment, view}, standing, box);
  frame.place(std::move(stacks), Transform{}, Rect::at({}, view.size()));

  for (std::size_t i = 0; !is_forbidden && i < ways.size(); ++i) {
    const bool goes_on = any_of(std::span(ways).subspan(i + 1),
                                [&](const Segment& later) { return later.from.near(ways[i].to); });
    const bool is_vacated =
        move->legs[i].from == no_point || before.height(move->legs[i].from) <= tallest_stack;
    if (is_vacated) signs.ghost(view(ways[i].from));
    if (!goes_on) box.put(frame, side_letters[before.mover], view(ways[i].to));
  }
  for (const Point hit : move != nullptr ? move->captures : Points{}) {
    signs.cross(view(in_stack(board, hit, 0)), before.mover == light);
  }
  for (const Segment& way : ways) {
    Sweep sweep{view(way.from), view(way.to)};
    const bool bows_left = (way.to - way.from).cross(board.bounds().center() - way.from) > 0;
    sweep.bow =
        std::min((sweep.to - sweep.from).length() * 0.22, radius * 2.2) * (bows_left ? 1 : -1);
    if (is_forbidden) signs.dashed_arrow(sweep.trimmed(radius * 0.8, {}), true);
    if (!is_forbidden) signs.arrow(sweep.trimmed({}, radius * 0.9));
  }
  const Dice dice = move != nullptr && move->dice != Dice{} ? move->dice : before.dice;
  if (dice != Dice{}) draw_roll(frame, context, board, dice, view);
  if (picture.framing.path) draw_path(signs, board, before.mover, view);
  for (const Label& label : picture.framing.labels) {
    signs.badge(view(in_stack(board, label.point, before.height(label.point))), label.text);
  }
  number_points(frame, context, board, before.mover, view);
}

}  // namespace boardprint
