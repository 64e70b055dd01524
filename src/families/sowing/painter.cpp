#include "families/sowing/painter.hpp"

#include <utility>

#include "figures/board/fittings.hpp"
#include "figures/position/coordinates.hpp"
#include "figures/position/signs.hpp"

namespace boardprint::sowing {
namespace {

/// In pictures the pits are less long, to leave room for words.
constexpr double pit_squash = 0.7;
/// Beyond each row, for the hops.
constexpr double hop_room = 0.62;

/// Rows of seeds about `middle`, `gap` apart.
std::vector<Spot> heap(int count, Spot middle, Length gap, int widest = 3) {
  const int abreast = count <= 2 ? count : (count <= 6 ? 2 : widest);
  const int rows = count == 0 ? 0 : (count + abreast - 1) / abreast;
  std::vector<Spot> spots;
  for (int index = 0; index < count; ++index) {
    const int row = index / abreast;
    const int in_row = std::min(abreast, count - row * abreast);
    spots.push_back(middle + Spot{gap * (index % abreast - (in_row - 1) / 2.0),
                                  gap * (row - (rows - 1) / 2.0)});
  }
  return spots;
}

/// What a picture shows in each hole.
struct Holes {
  std::vector<int> seeds;
  std::vector<int> fresh;   // of those
  std::vector<int> gained;  // by a store, after the moment that is shown
  Points emptied;           // after it
  std::vector<Handful> handfuls;
};

Holes holes_in(const Sowing& game, const Illustration& picture) {
  const int size = game.board().size();
  Holes holes{picture.position.heights, std::vector<int>(size), std::vector<int>(size)};
  for (const auto& [before, move] : picture.played) {
    if (move.action != Action::sow) continue;
    const Sown sown = game.sow(before, move.from());
    for (const Handful& handful : sown.handfuls) {
      holes.fresh[handful.lifted] = 0;
      for (const Point hole : handful.drops) ++holes.fresh[hole];
    }
    append(holes.handfuls, sown.handfuls);
    holes.seeds = sown.seeds;
  }
  for (Point hole = 0; hole < size; ++hole) {
    const int change = picture.position.heights[hole] - holes.seeds[hole];
    if (change < 0) holes.emptied.push_back(hole);
    holes.gained[hole] = std::max(0, change);
  }
  return holes;
}

class MovePainter {
 public:
  MovePainter(const Easel& easel, const Circuit& circuit)
      : easel_(easel),
        circuit_(circuit),
        pitch_(easel.view.pitch.across),
        signs_(easel.context, easel.frame, pitch_ * 0.34) {}

  void paint(const Holes& holes, const Illustration& picture) const {
    for (Point hole = 0; hole < easel_.board().size(); ++hole) fill(hole, holes);

    int lap = 0;
    for (const Handful& handful : holes.handfuls) {
      if (holes.seeds[handful.lifted] == 0) signs_.ghost(middle(handful.lifted));
      draw_hops(handful, lap++);
    }
    for (const Point pit : holes.emptied) mark_taken(pit);
    if (picture.forbidden && !picture.forbidden->attempt.route.empty()) {
      const Point pit = picture.forbidden->attempt.from();
      signs_.ban(rim(pit) + outward(pit).resized(pitch_ * 0.24));
    }
    for (const Move& option : picture.options)
      signs_.dot(rim(option.from()) + outward(option.from()) * 0.25);
    for (const Point hole : picture.pointed_out()) signs_.brackets(middle(hole));
    for (const Label& label : picture.framing.labels)
      signs_.badge(rim(label.point) + outward(label.point) * 0.25, label.text);
  }

 private:
  /// From the middle of a hole to its end that is nearest its owner.
  Spot outward(Point hole) const {
    const double reach = circuit_.is_store(hole) ? circuit_.rows() - 0.05 : 0.95;
    return easel_.view(easel_.board().place(hole) +
                       Vec{0, circuit_.owner(hole) == dark ? -reach : reach}) -
           easel_.at(hole);
  }
  Spot rim(Point hole) const { return easel_.at(hole) + outward(hole); }
  /// Of the part that its number leaves free.
  Spot middle(Point hole) const {
    return easel_.at(hole) - outward(hole).resized(std::max(pitch_ * 0.18, number_room() * 0.42));
  }
  /// What a hole's number takes of its length, with a little air.
  Length number_room() const { return easel_.context.type().figure.size * 1.4; }

  void fill(Point hole, const Holes& holes) const {
    const TextStyle& style = easel_.context.type().figure;
    const bool is_long = circuit_.is_store(hole) && circuit_.rows() > 1;
    const int count = holes.seeds[hole];
    const Spot number = rim(hole) - outward(hole).resized(style.size * 0.85);
    if (count > 0 || circuit_.is_store(hole))
      easel_.context.setter.label(easel_.frame, std::to_string(count), style, number);
    if (holes.gained[hole] > 0) {
      easel_.context.setter.label(easel_.frame, "+" + std::to_string(holes.gained[hole]),
                                  style.in(easel_.context.inks().warning),
                                  easel_.at(hole) * 2 - number);
    }
    // A crowd is drawn smaller, and one that is past counting just fills its hole.
    const bool is_a_crowd = count > (is_long ? 21 : 6);
    const bool is_a_throng = count > (is_long ? 32 : 12);
    const int shown = std::min(count, is_long ? 60 : 25);
    const int widest = is_a_throng ? 5 : (count > (is_long ? 21 : 9) ? 4 : 3);
    const Spot center = is_long ? easel_.at(hole) : middle(hole);
    // Type does not shrink with the picture, so in a small one the seeds must.
    const Length room = (rim(hole) - center).length() - number_room();
    const Length reach =
        pitch_ * 0.11 + (shown > 0 ? heap(shown, {}, pitch_ * 0.25, widest).back().y : Length{});
    const double scale = is_a_throng ? 0.58 : std::clamp(room / reach, 0.6, is_a_crowd ? 0.76 : 1);
    std::vector<Spot> spots = heap(shown, center, pitch_ * 0.25 * scale, widest);
    // The last and shortest row lies toward the owner, clear of an arrow from the other row.
    if (!is_long && circuit_.owner(hole) != dark) {
      for (Spot& spot : spots) spot = center * 2 - spot;
    }
    const std::vector<Spot> fresh(spots.end() - std::min(shown, holes.fresh[hole]), spots.end());
    spots.resize(spots.size() - fresh.size());
    const Signs seeds(easel_.context, easel_.frame, pitch_ * 0.34 * scale);
    seeds.seeds(spots, false);
    seeds.seeds(fresh, true);
  }

  /// The cross is at the inner end, clear of the number, the hops and a few seeds.
  void mark_taken(Point pit) const {
    const Cell* cell = find_if(easel_.board().cells(), [&](const Cell& one) {
      return one.holds(easel_.board().place(pit));
    });
    easel_.frame.stroke(outline_of(*cell, easel_.view), {0.55_mm, easel_.context.inks().warning});
    const Spot shoulder = easel_.at(pit) - outward(pit) * 0.72 + Spot{pitch_ * 0.38, {}};
    signs_.landed_on(shoulder - Spot{pitch_ * 0.23, -pitch_ * 0.23});
  }

  /// Straight over to the other row, since a way round the end would run into the store.
  void draw_crossing(Point from, Point to) const {
    signs_.arrow({easel_.at(from) - outward(from) * 0.62, easel_.at(to) - outward(to) * 0.72});
  }

  /// They run round the outside, and each later handful a little further out.
  void draw_hops(const Handful& handful, int lap) const {
    const Spot center = easel_.view(easel_.board().bounds().center());
    Point last = handful.lifted;
    for (const Point& to : handful.drops) {
      const Point from = std::exchange(last, to);
      if (circuit_.owner(from) != circuit_.owner(to) && !circuit_.is_store(from) &&
          !circuit_.is_store(to)) {
        draw_crossing(from, to);
        continue;
      }
      const auto end = [&](Point hole, Point other) {
        const bool is_far_end = circuit_.is_store(hole) && circuit_.rows() > 1 &&
                                circuit_.owner(other) != circuit_.owner(hole);
        return easel_.at(hole) + outward(hole) * (is_far_end ? -1 : 1);
      };
      Sweep hop{end(from, to), end(to, from)};
      const Length height = pitch_ * (0.22 + 0.11 * (lap % 2)) *
                            (circuit_.rows() == 1 && hop.to.x < hop.from.x ? 1.7 : 1);
      hop.bow = is_left_of(hop.from, hop.to, center) ? -height : height;
      signs_.hop(hop, &to == &handful.drops.back());
    }
  }

  const Easel& easel_;
  const Circuit& circuit_;
  Length pitch_;
  Signs signs_;
};

}  // namespace

void PitPainter::paint_labels(const Easel& easel) const {
  const Circuit& circuit = game_->circuit();
  const TextStyle style = easel.context.type().caption.in(easel.context.inks().heading);
  const Length width = easel.view.pitch.across * 0.72;
  if (width < style.size * 3.2) return;
  for (Side side = 0; side < circuit.rows(); ++side) {
    const SharedFrame words = easel.context.setter.plain(easel.context.design.say("your-store"),
                                                         style, width, Align::center);
    Frame label;
    label.place(words,
                {-width / 2, easel.view.pitch.along * (circuit.rows() - 0.4) - words->height()});
    easel.frame.place(std::move(label), Transform::turned(2 * side, easel.at(circuit.store(side))));
  }
}

void PitPainter::paint_position(const Easel& easel, const Position& position,
                                const PieceBox& box) const {
  std::vector<Spot> spots;
  for (Point hole = 0; hole < easel.board().size(); ++hole) {
    constexpr int most_dots = 15;
    const int count = position.heights[hole];
    if (count > most_dots) {
      easel.context.setter.label(easel.frame, std::to_string(count), easel.context.type().figure,
                                 easel.at(hole));
    } else {
      append(spots, heap(count, easel.at(hole), easel.view.pitch.across * 0.24));
    }
  }
  box.put_all(easel.frame, {{seed, spots}});
}

Staging PitPainter::stage(const DrawingContext& context, const Equipment& equipment,
                          const Illustration& picture) const {
  const Board& board = equipment.board();
  Staging staging{.window = board.bounds(),
                  .area = board.bounds().grown(0.04),
                  .squash = pit_squash,
                  .roominess = 1.3};
  // Only a row that has something beside it takes the room.
  Points touched = picture.action();
  for (const Handful& handful : holes_in(*game_, picture).handfuls) append(touched, handful.drops);
  for (const Point hole : touched) {
    const bool is_near = game_->circuit().owner(hole) == dark;
    staging.area.take_in(
        {0, is_near ? board.bounds().low.y - hop_room : board.bounds().high.y + hop_room});
  }
  if (picture.framing.coordinates) {
    const Length size = context.type().figure.size;
    staging.label_room = {size * 0.9, size * 1.2};
  }
  return staging;
}

void PitPainter::paint_play(const Easel& easel, const Illustration& picture, const Staging& staging,
                            const std::optional<Rect>& /*clip*/) const {
  MovePainter(easel, game_->circuit()).paint(holes_in(*game_, picture), picture);
  if (picture.framing.coordinates)
    draw_coordinates(easel.frame, easel.context, easel.board(), staging.window, easel.view);
}

}  // namespace boardprint::sowing
