#include "figures/position/action.hpp"

#include "base/containers.hpp"
#include "figures/position/arrow_router.hpp"
#include "figures/position/piece_art.hpp"
#include "figures/position/shown.hpp"
#include "figures/position/signs.hpp"
#include "figures/position/winding_ways.hpp"

namespace boardprint {
namespace {

class ActionPainter {
 public:
  ActionPainter(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                const Illustration& picture, const View& view)
      : frame_(frame),
        context_(context),
        equipment_(equipment),
        board_(equipment.board()),
        picture_(picture),
        view_(view),
        radius_(piece_radius(board_, view)),
        signs_(context, frame, radius_),
        cells_(shown_cells(picture)),
        router_(board_, picture, view) {}

  void paint() {
    draw_ghosts();
    draw_answer();
    for (const Leg& threat : picture_.threats) draw_threat(threat);
    for (const Played& turn : picture_.played) draw_crosses(turn.move);
    for (const Played& turn : picture_.played) draw_move(turn);
    draw_options();
    if (picture_.forbidden) draw_forbidden(*picture_.forbidden);
    for (const auto& [spot, number] : numbers_) signs_.badge(spot, number);
    for (const Label& label : picture_.framing.labels) signs_.badge(at(label.point), label.text);
  }

 private:
  Spot at(Point point) const { return view_(board_.place(point)); }
  bool is_empty(Point point) const { return cells_[point] == no_piece; }

  /// An X, an O or a letter, which is lost if any part of it is hidden.
  bool is_written(Point point) const {
    if (is_empty(point)) return false;
    const Look kind = equipment_.looks.at(cells_[point]).kind;
    return kind == Look::cross || kind == Look::ring || kind == Look::letter;
  }

  bool is_solid_dark(Point point) const {
    return !is_empty(point) && !is_written(point) &&
           !equipment_.looks.at(cells_[point]).is_a_chessman() &&
           equipment_.rules->army().side_of(cells_[point]) == dark;
  }

  bool bears_a_sign(Point point) const {
    return any_of(equipment_.marks, [&](const BoardMark& mark) {
      return (mark.marking == Marking::knot || mark.marking == Marking::cross) &&
             contains(mark.points, point);
    });
  }

  bool is_numbered() const {
    int hops = 0;
    for (const Played& turn : picture_.played) {
      if (turn.move.action == Action::pass) continue;
      hops += turn.move.action == Action::travel ? count_of(turn.move.route) - 1 : 1;
    }
    return hops > 1;
  }

  void cross(Point point) const {
    // The cross would make a blot of a picture, and the piece is known by its color.
    const Side side = equipment_.rules->army().side_of(cells_[point]);
    const bool is_plain = side == light && cells_[point] == side_letters[light];
    if ((is_solid_dark(point) || is_plain) && equipment_.looks.at(cells_[point]).emblem)
      frame_.place(piece_art(context_, {}, side, radius_), at(point));
    signs_.cross(at(point), is_solid_dark(point));
  }

  void ban(Point point) const {
    if (is_empty(point) || board_.edge(point) != nullptr) return signs_.ban(at(point));
    signs_.ban_piece(at(point));
  }

  /// On the middle of a line, and further out on a written mark than on a piece.
  void draw_arrival(Point point) const {
    const double shift = board_.edge(point) != nullptr ? -0.68 : (is_written(point) ? 0.32 : 0);
    signs_.arrival(at(point) + Spot{radius_, -radius_} * shift);
  }

  /// The dots pass behind a piece in between, as they do when that piece is pinned.
  void draw_threat(Leg threat) const {
    if (!view_.area.holds(board_.place(threat.from)) ||
        !view_.area.holds(board_.place(threat.to))) {
      return;
    }
    for (Point point = 0; point < board_.size(); ++point) {
      if (is_empty(point) || !lies_between(board_, point, threat.from, threat.to)) continue;
      draw_threat({threat.from, point});
      return draw_threat({point, threat.to});
    }
    signs_.threat(router_.fitted({at(threat.from), at(threat.to)}, true, !is_empty(threat.to)));
  }

  void draw_ghosts() const {
    for (const Played& turn : picture_.played) {
      if (turn.move.action != Action::travel) continue;
      for (const Point point : turn.move.route) {
        if (is_empty(point)) signs_.ghost(at(point));
      }
      for (const Leg& leg : turn.move.legs) signs_.ghost(at(leg.from));
    }
  }

  void draw_crosses(const Move& move) const {
    for (const Point point : move.flips) {
      signs_.turned(at(point), cells_[point] == side_letters[dark]);
    }
    for (const Point point : move.captures) {
      const bool is_last = &move == &picture_.played.back().move;
      if (picture_.position.is_empty(point)) {
        cross(point);
      } else if (is_last) {
        signs_.landed_on(at(point));
      }
    }
  }

  /// A number goes where its move began, or on its arrow if that place is in use.
  void number(Spot start, bool is_free, Spot otherwise) {
    if (!is_numbered()) return;
    is_free = is_free && !any_of(numbers_, [&](const auto& used) {
                return (used.first - start).length() < negligible;
              });
    numbers_.emplace_back(is_free ? start : otherwise, std::to_string(hops_));
  }

  void draw_move(const Played& turn) {
    const Move& move = turn.move;
    if (!move.loops.empty()) {
      ++hops_;
      number(at(move.from()), is_empty(move.from()), at(move.from()) + Spot{radius_, -radius_});
    } else if (move.action == Action::travel) {
      for (std::size_t i = 0; i + 1 < move.route.size(); ++i) {
        const Point from = move.route[i];
        Sweep sweep = router_.way(turn.before, from, move.route[i + 1]);
        // The mover keeps to the inside of the board, and a piece that it carries goes round
        // outside.
        if (!move.legs.empty()) sweep = bowed_toward(sweep, view_(board_.bounds().center()));
        const bool is_curved = curve_between(board_, from, move.route[i + 1]).has_value();
        if (!is_curved) signs_.arrow(router_.fitted(sweep, is_numbered() || !is_empty(from), true));
        ++hops_;
        number(at(from), is_empty(from) || (i == 0 && from == move.to()),
               sweep.at(is_curved ? 0.2 : 0.4));
      }
      for (const Leg& leg : move.legs) {
        const Spot beyond = view_(board_.place(leg.to) + way_off_the_board(board_, leg));
        const Spot out = (beyond - at(leg.to)).resized(radius_);
        signs_.arrow(bowed_toward(
            {at(leg.from) + out * 0.9, at(leg.to) + out * 1.2, radius_ * 0.95}, beyond));
      }
    } else if (move.action == Action::swap) {
      // From the middle of one piece to the middle of the other, since they may all but touch.
      signs_.two_way_arrow({at(move.from()), at(move.to())});
      ++hops_;
      number(at(move.to()), true, at(move.from()));
    } else if (move.action != Action::pass) {
      ++hops_;
      for (const Point point : sorted_set(move.route)) {
        number(at(point), true, at(point) + Spot{radius_, -radius_});
        if (!is_numbered() && draw_fall(point)) continue;
        if (!is_numbered() && move.action == Action::place) draw_arrival(point);
      }
    }
  }

  /// On a board that stands upright, a piece comes down its column.
  bool draw_fall(Point point) const {
    const Vec place = board_.place(point);
    const double top = std::min({place.y + 2.2, view_.area.high.y - 0.1, board_.place(0).y + 0.45});
    if (!board_.fittings().has_a_floor || top < place.y + 1) return false;
    signs_.arrow(Sweep{view_({place.x, top}), at(point)}.trimmed({}, radius_ * 1.1));
    return true;
  }

  bool is_on_the_way(const Move& option) const {
    return any_of(picture_.options, [&](const Move& other) {
      return other.action == Action::travel && other.from() == option.from() &&
             option.route.size() == 2 && is_empty(option.to()) &&
             lies_between(board_, option.to(), other.from(), other.route[1]);
    });
  }

  /// One piece's moves are arrows. The moves of a whole side would be a thicket, so they are dots.
  void draw_options() {
    constexpr int most_arrows = 12;
    const auto is_first_piece = [&](const Move& move) {
      return move.from() == picture_.options[0].from();
    };
    const bool as_arrows =
        all_of(picture_.options, is_first_piece) || count_of(picture_.options) <= most_arrows;
    for (const Move& option : picture_.options) {
      if (option.action == Action::place || !as_arrows || is_on_the_way(option) ||
          !option.loops.empty())
        continue;
      for (std::size_t i = 0; i + 1 < option.route.size(); ++i) {
        const std::pair hop{option.route[i], option.route[i + 1]};
        if (hop.first == hop.second || router_.has_routed(hop.first, hop.second)) continue;
        const Sweep sweep = router_.way(picture_.position, hop.first, hop.second);
        const bool spares_dot = is_empty(hop.second) && board_.cells().empty();
        signs_.arrow(router_.fitted(sweep, true, !is_empty(hop.second))
                         .trimmed({}, spares_dot ? 0.9_mm : Length{}));
      }
    }
    for (const Move& option : picture_.options) {
      if (option.action == Action::place || !as_arrows || is_on_the_way(option)) {
        signs_.dot(at(option.to()));
      }
    }
  }

  void draw_answer() const {
    for (const Point point : singled_out(board_, picture_).points) {
      if (board_.surface() == Surface::crossings) {
        signs_.triangle(at(point), cells_[point] == side_letters[dark]);
      } else {
        signs_.brackets(at(point));
      }
    }
  }

  void draw_forbidden(const Forbidden& forbidden) {
    const Move& attempt = forbidden.attempt;
    const Point culprit = forbidden.refusal.at;
    if (culprit != no_point) {
      // The rest of the move is sound, and is drawn as made.
      Move sound = attempt;
      if (attempt.action == Action::place) std::erase(sound.route, culprit);
      if (attempt.action == Action::travel) signs_.ghost(at(attempt.from()));
      if (!sound.route.empty()) draw_move({picture_.position, sound});
      return ban(culprit);
    }
    if (attempt.action == Action::place || attempt.action == Action::take) {
      Points gaps;
      Points all = attempt.route;
      for (Point point = 0; attempt.action == Action::take && point < board_.size(); ++point) {
        if (lies_between(board_, point, attempt.from(), attempt.to()))
          (is_empty(point) ? gaps : all).push_back(point);
      }
      for (const Point point : gaps.empty() ? all : gaps) ban(point);
      return;
    }
    for (std::size_t i = 0; i + 1 < attempt.route.size(); ++i) {
      const Point from = attempt.route[i];
      const Point to = attempt.route[i + 1];
      if (from == to) continue;
      const auto bent =
          attempt.captures_by_jumping ? router_.way_round_a_corner(from, to) : std::nullopt;
      Sweep sweep = bent ? *bent : router_.way(picture_.position, from, to);
      // The bar stops short of a piece or a sign, which is the reason for it.
      const Length end = !is_empty(to) ? radius_ * 1.08 : radius_ * (bears_a_sign(to) ? 1.16 : 0);
      const bool stops_short = end > Length{};
      // One step is too short for dashes, a head and a bar, unless it is drawn out at one end.
      const Spot span = sweep.to - sweep.from;
      const bool is_short = span.length() < radius_ * 3.2;
      if (is_short && !stops_short) sweep.to = sweep.to + span.resized(radius_ * 0.55);
      const double start = !is_short ? 1.03 : (stops_short ? 0 : 0.7);
      signs_.dashed_arrow(sweep.trimmed(is_empty(from) ? Length{} : radius_ * start, end),
                          i + 2 == attempt.route.size());
    }
  }

  Frame& frame_;
  const DrawingContext& context_;
  const Equipment& equipment_;
  const Board& board_;
  const Illustration& picture_;
  const View& view_;
  Length radius_;
  Signs signs_;
  std::string cells_;
  ArrowRouter router_;
  std::vector<std::pair<Spot, std::string>> numbers_;
  int hops_ = 0;
};

}  // namespace

void draw_action(Frame& frame, const DrawingContext& context, const Equipment& equipment,
                 const Illustration& picture, const View& view) {
  ActionPainter(frame, context, equipment, picture, view).paint();
}

}  // namespace boardprint
