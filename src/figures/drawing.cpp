#include "figures/drawing.hpp"

#include <set>

#include "base/containers.hpp"
#include "figures/board_art.hpp"
#include "figures/board_marks.hpp"
#include "figures/coordinates.hpp"
#include "figures/table.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

constexpr Length step_fringe = 1.2_mm;

Path traced_arc(const Arc& arc, const View& view) {
  if (arc.to - arc.from >= 360) {
    return Path::circle(view(arc.center), view.pitch.across * arc.radius);
  }
  const auto at = [&](int part) {
    return view(arc.center + Vec{arc.radius, 0}.turned(arc.from + (arc.to - arc.from) * part / 12));
  };
  Path path = Path().move_to(at(0));
  for (int part = 1; part <= 12; ++part) path.line_to(at(part));
  return path;
}

Bounds area_of(const Board& board, const Construction& plan) {
  Bounds area = board.cells().empty() ? board.bounds().grown(0.42) : board.bounds();
  for (const DrawingStep& step : plan.steps) {
    for (const Segment& guide : step.guides) area.take_in(guide.to);
    for (const Arc& arc : step.arcs) {
      for (int part = 0; part <= 12; ++part) {
        area.take_in(arc.center +
                     Vec{arc.radius, 0}.turned(arc.from + (arc.to - arc.from) * part / 12));
      }
    }
  }
  return area;
}

/// "the center and the four corners", or the points by name; nothing if there are too many to say.
std::string whereabouts(const Kit& kit, const Board& board, Points points, bool& names_points) {
  constexpr std::size_t most_named = 9;
  const auto take_if_all = [&](const Points& some) {
    const bool has_all =
        !some.empty() && all_of(some, [&](Point point) { return contains(points, point); });
    if (has_all) std::erase_if(points, [&](Point point) { return contains(some, point); });
    return has_all;
  };
  // Go's columns skip a letter, so its star points are safer found by counting lines.
  const auto as_crossings = [&](const Points& some) -> std::optional<std::string> {
    std::set<long> lines;
    for (const Point point : some) {
      lines.insert({std::lround(board.place(point).x) + 1, std::lround(board.place(point).y) + 1});
    }
    if (board.surface() != Surface::crossings || lines.size() < 2 ||
        lines.size() * lines.size() != some.size()) {
      return std::nullopt;
    }
    Strings numbers;
    for (const long line : lines) numbers.push_back(std::to_string(line));
    return kit.design.say("the-crossings", {{"lines", listed(numbers)}});
  };
  if (const auto all = as_crossings(points)) return *all;
  Strings places;
  const auto center = board.regions().find("center");
  if (center != board.regions().end() && take_if_all(center->second)) {
    places.push_back(kit.design.say("the-center"));
  }
  const bool is_oblong = board.size() == count_of(board.rows()) * count_of(board.columns());
  if (is_oblong && take_if_all({0, count_of(board.columns()) - 1,
                                board.size() - count_of(board.columns()), board.size() - 1})) {
    places.push_back(kit.design.say("the-corners"));
  }
  if (const auto rest = as_crossings(points)) return join(places, ", ") + ", and " + *rest;
  if (points.size() > most_named) return kit.design.say("the-places-shown");
  names_points = names_points || !points.empty();
  for (const Point point : in_naming_order(board, points)) places.push_back(board.name(point));
  return listed(places);
}

class Strip {
 public:
  Strip(const Kit& kit, const Equipment& equipment, Size room)
      : kit_(kit),
        equipment_(equipment),
        board_(equipment.board()),
        plan_(board_.construction()),
        area_(area_of(board_, plan_)),
        room_(room) {
    room_.height = std::min(
        room.height, view(false).size().height + step_fringe * 2 + kit.type().figure.size * 1.2);
  }

  std::vector<StepPicture> pictures() {
    for (std::size_t i = 0; i < plan_.steps.size(); ++i) add_strokes(i);
    add_points_and_shading();
    add_marks();
    add_setup();
    return std::move(steps_);
  }

 private:
  View view(bool with_names) const {
    const Length labels = with_names ? kit_.type().figure.size * 1.5 : Length{};
    const Length pitch = std::min((room_.width - step_fringe * 2 - labels) / area_.width(),
                                  (room_.height - step_fringe * 2 - labels * 0.8) / area_.height());
    return {area_, Pitch::square(pitch)};
  }

  void add(Frame picture, bool with_names, const std::string& says,
           const std::map<std::string, std::string>& fillings) {
    const View shown = view(with_names);
    const Length size = kit_.type().figure.size;
    // On a dense board only the lines that the sentence names have room for a label.
    const std::string sentence = kit_.design.say(says, fillings);
    if (with_names && !kit_.is_draft) {
      draw_coordinates(picture, kit_, board_, board_.bounds(), shown,
                       shown.pitch.least() < size * 1.3 ? sentence : "");
    }
    Frame frame{room_};
    frame.place(std::move(picture), Rect::at({}, room_).centering(shown.size()) +
                                        (with_names ? Spot{size * 0.75, -size * 0.6} : Spot{}));
    steps_.push_back({std::move(frame), sentence});
  }

  void add_strokes(std::size_t index) {
    const DrawingStep& step = plan_.steps[index];
    const View shown = view(step.names_points);
    Frame picture;
    for (std::size_t i = 0; i <= index && !kit_.is_draft; ++i) {
      draw_step(picture, kit_, plan_.steps[i], shown, i == index);
    }
    has_points_ = has_points_ || step.places_points;
    for (Point point = 0; has_points_ && !kit_.is_draft && point < board_.size(); ++point) {
      picture.fill(
          Path::circle(shown(board_.place(point)),
                       std::min(step.places_points ? 1_mm : 0.7_mm, shown.pitch.least() * 0.25)),
          kit_.inks().line);
    }
    add(std::move(picture), step.names_points, step.says, step.fillings);
  }

  Frame art(const std::vector<BoardMark>& marks, bool with_names) const {
    Equipment marked = equipment_;
    marked.marks = marks;
    return board_art(kit_, marked, view(with_names));
  }

  bool has_stray_crossings() const {
    const auto crosses = [&](const Segment& a, const Segment& b) {
      const double sine = (a.to - a.from).cross(b.to - b.from);
      if (std::abs(sine) < tolerance) return false;
      const Vec meeting =
          a.from + (a.to - a.from) * ((b.from - a.from).cross(b.to - b.from) / sine);
      return a.holds(meeting) && b.holds(meeting) && !board_.find(meeting);
    };
    const std::vector<Segment>& strokes = board_.strokes();
    return any_of(strokes, [&](const Segment& a) {
      return any_of(strokes, [&](const Segment& b) { return crosses(a, b); });
    });
  }

  void add_points_and_shading() {
    const bool is_dotted = board_.surface() == Surface::dots || board_.surface() == Surface::holes;
    if (is_dotted && !has_points_) {
      const char* where = !has_stray_crossings()
                              ? "dot-meetings"
                              : (plan_.basis == Basis::grid ? "dot-grid-meetings" : "dot-tips");
      add(art({}, false), false, where,
          {{"dot", kit_.design.say(board_.surface() == Surface::holes ? "a-hole" : "a-dot")}});
    }
    if (board_.surface() == Surface::table) add(art({}, false), false, "shade-points", {});
    if (any_of(board_.cells(), [](const Cell& cell) { return cell.dark; })) {
      add(art({}, false), false,
          plan_.steps[0].says == "draw-turned-square" ? "shade-turned" : "shade-squares", {});
    }
  }

  /// What this board's places are called.
  std::string things(int count) const {
    const char* key = board_.surface() == Surface::squares
                          ? "squares"
                          : (board_.surface() == Surface::holes ? "holes" : "points");
    return kit_.design.say(key, {{"count", std::to_string(count)}});
  }

  void add_marks() {
    constexpr std::array sentences{"add-crosses", "add-rings", "add-dots", "add-borders",
                                   "add-shades"};  // in the order of Marking
    std::vector<BoardMark> so_far;
    for (int marking = 0; marking < count_of(sentences); ++marking) {
      Points points;
      int areas = 0;
      for (const BoardMark& mark : equipment_.marks) {
        if (static_cast<int>(mark.marking) != marking) continue;
        so_far.push_back(mark);
        append(points, mark.points);
        ++areas;
      }
      if (points.empty()) continue;
      bool with_names = false;
      const std::string where = whereabouts(kit_, board_, sorted_set(points), with_names);
      const char* says = sentences[marking];
      if (areas > 2 && static_cast<Marking>(marking) == Marking::shade) says = "add-signs";
      if (areas == 2 && static_cast<Marking>(marking) == Marking::border) says = "add-home-borders";
      add(art(so_far, with_names), with_names, says,
          {{"where", where},
           {"areas", std::to_string(areas)},
           {"size", std::to_string(count_of(points) / areas)},
           {"things", things(count_of(points) / areas)}});
    }
  }

  void add_setup() {
    const View shown = view(false);
    const Position start = equipment_.rules->start();
    Frame picture = art(equipment_.marks, false);
    const PieceBox box(kit_, equipment_,
                       std::min(shown.pitch.least() * board_.room() *
                                    (board_.surface() == Surface::table ? 0.48 : 0.4),
                                2.8_mm));
    if (!kit_.is_draft) draw_position(picture, kit_, board_, start, shown, box);
    const int count =
        board_.surface() == Surface::squares ? count_of(board_.cells()) : board_.size();
    add(std::move(picture), false, start.is_bare() ? "check-empty" : "check-setup",
        {{"count", std::to_string(count)}, {"things", things(count)}});
  }

  const Kit& kit_;
  const Equipment& equipment_;
  const Board& board_;
  Construction plan_;
  Bounds area_;
  Size room_;
  std::vector<StepPicture> steps_;
  bool has_points_ = false;
};

}  // namespace

void draw_step(Frame& frame, const Kit& kit, const DrawingStep& step, const View& view,
               bool is_new) {
  // Many lines close together must be finer, or they would run into one blot.
  const bool is_dense = step.lines.size() + step.ticks.size() > 8;
  const Length bold = std::clamp(view.pitch.least() * 0.2, is_dense ? 0.55_mm : 0.75_mm, 0.85_mm);
  const Color ink = is_new ? kit.inks().accent : kit.inks().line;
  Path guides = traced(step.guides, view);
  for (const Arc& arc : step.arcs) guides.add(traced_arc(arc, view));
  frame.stroke(guides, is_new ? Stroke{0.45_mm, ink, 1.1_mm, 0.8_mm, false}
                              : Stroke{fine_line, ink, hair, 0.9_mm});
  frame.stroke(traced(step.lines, view), {is_new ? bold : fine_line, ink});
  Path ticks;
  for (const Vec tick : step.ticks) {
    ticks.add(Path::circle(view(tick), is_new ? bold * 1.05 : bold * 0.6));
  }
  frame.fill(ticks, ink);
}

std::vector<StepPicture> drawing_steps(const Kit& kit, const Equipment& equipment, Size room) {
  return Strip(kit, equipment, room).pictures();
}

}  // namespace boardprint
