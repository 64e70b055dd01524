// The lines that are drawn are the lines that pieces move on.
#include <random>
#include <set>

#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/board/board_size.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace boardprint::test {
namespace {

using Links = std::set<std::pair<Point, Point>>;

/// The pairs of points that follow each other along a segment.
void add_links(Links& links, const Board& board, const Segment& segment) {
  Point last = no_point;
  for (Point point = 0; point < board.size(); ++point) {
    if (!segment.holds(board.place(point))) continue;
    if (last != no_point) links.emplace(last, point);
    last = point;
  }
}

Spot on_curve(Spot from, const Path::Command& curve, double share) {
  const Spot middle = between(curve.controls[0], curve.controls[1], share);
  return between(between(between(from, curve.controls[0], share), middle, share),
                 between(middle, between(curve.controls[1], curve.to, share), share), share);
}

/// Read from the drawing itself: its strokes that run from one point to another.
Links drawn_links(const Variant& variant) {
  const Template design = read_template(library(), "leaflet", false);
  Typesetter setter;
  Equipment bare = variant.equipment;
  bare.marks.clear();
  const Board& board = bare.board();
  const View view = play_view(board, size_by_pitch(board, Pitch::square(20_mm)));
  const auto unmap = [&](Spot spot) {
    return Vec{view.area.low.x + spot.x / 20_mm, view.area.high.y - spot.y / 20_mm};
  };

  Links links;
  const Frame art = board_art({design, setter}, bare, view);
  for (const Frame::Item& item : art.items) {
    const auto& commands = std::get<Shape>(item).path.commands();
    for (std::size_t i = 1; i < commands.size(); ++i) {
      if (commands[i].verb != Path::Verb::line) continue;
      add_links(links, board, {unmap(commands[i - 1].to), unmap(commands[i].to)});
    }
    // Along a curve, the points that the pen passes one after another.
    Point last = no_point;
    for (std::size_t i = 0; std::get<Shape>(item).stroke && i < commands.size(); ++i) {
      if (commands[i].verb != Path::Verb::curve) last = no_point;
      for (int part = 0; commands[i].verb == Path::Verb::curve && part <= 90; ++part) {
        const Vec pen = unmap(on_curve(commands[i - 1].to, commands[i], part / 90.0));
        for (Point point = 0; point < board.size(); ++point) {
          if ((board.place(point) - pen).length() > 0.05 || point == last) continue;
          if (last != no_point) links.insert(std::minmax(last, point));
          last = point;
        }
      }
    }
  }
  return links;
}

/// Read from the rules alone: every hop that they allow, over many scatterings of pieces.
Links traveled_links(const Rules& rules) {
  std::mt19937 random(3);
  const Board& board = rules.board();
  const std::vector<RuleName> names = rules.rule_names();
  Links hops;
  Links links;
  for (int round = 0; round < 800; ++round) {
    Position position{rules.start().cells, round % rules.army().players()};
    for (Piece& piece : position.cells) {
      const auto& kinds = rules.army().kinds();
      // A hunt is over unless its flock fills most of the board.
      const bool is_crowded = round % 4 >= 2;
      piece =
          random() % 5 < (is_crowded ? 1U : 2U) ? no_piece : kinds[random() % kinds.size()].letter;
      if (is_crowded && random() % 3 > 0) piece = kinds[0].letter;
    }
    for (const Move& move : rules.moves(position)) {
      const auto fly = std::find_if(names.begin(), names.end(),
                                    [](const RuleName& rule) { return rule.name == "fly"; });
      if (fly != names.end() && move.rules[fly - names.begin()]) continue;
      for (const Leg& loop : move.loops) links.insert(std::minmax(loop.from, loop.to));
      for (std::size_t i = 1; move.loops.empty() && i < move.route.size(); ++i) {
        hops.insert(std::minmax(move.route[i - 1], move.route[i]));
      }
    }
  }
  for (const auto& [from, to] : hops) {
    const Ray* ray = board.ray_to(from, to);
    if (ray != nullptr && ray->curve && ray->ahead[0] != to) continue;
    if (from != to) add_links(links, board, {board.place(from), board.place(to)});
  }
  return links;
}

bool has_no_use_for_short_lines(const Variant& variant) {
  return !variant.ladder.rungs.empty() && variant.rules().army().kinds().size() == 1;
}

}  // namespace

TEST_CASE("the links drawn are the links moved on", "[links]") {
  for (const Entry& entry : every_variant()) {
    const Board& board = entry.variant.rules().board();
    if (!board.cells().empty()) continue;
    DYNAMIC_SECTION(entry.name()) {
      Links drawn = drawn_links(entry.variant);
      auto declared = board.links();
      for (const Bend& bend : board.bends())
        declared.emplace_back(std::minmax(bend.from, bend.onward[0]));
      CHECK(drawn == Links(declared.begin(), declared.end()));
      if (entry.variant.rules().traits().numbers_stones) continue;  // stones never move
      if (entry.name() == "gomoku traditional") continue;
      // A peg only jumps, so a line of two points is drawn but never traveled.
      for (const Points& line : board.lines()) {
        if (line.size() == 2 && has_no_use_for_short_lines(entry.variant)) {
          drawn.erase({line[0], line[1]});
        }
      }
      // Two games step across their squares, where the rules say so and no line is drawn.
      if (entry.layout.id == "five-field-kono") drawn.clear();
      if (entry.layout.id == "five-field-kono" || entry.layout.id == "surakarta") {
        for (const Vec place : board.standing_places()) {
          for (const Vec slant : {Vec{1, 1}, Vec{-1, 1}})
            add_links(drawn, board, {place, place + slant});
        }
      }
      CHECK(drawn == traveled_links(entry.variant.rules()));
    }
  }
}

TEST_CASE("a link shows between its dots, however small the board", "[links]") {
  const Template design = read_template(library(), "leaflet", false);
  Typesetter setter;
  const Length pitch = GENERATE(1_mm, 2_mm, 5_mm, 50_mm);
  int dots = 0;
  for (const Entry& entry : every_variant()) {
    Equipment bare = entry.variant.equipment;
    if (bare.board().surface() != Surface::dots) continue;
    bare.marks.clear();
    const View view{bare.board().bounds(), Pitch::square(pitch)};
    std::vector<Spot> centers(bare.board().size());
    for (Point point = 0; point < bare.board().size(); ++point) {
      centers[point] = view(bare.board().place(point));
    }
    const Frame art = board_art({design, setter}, bare, view);
    for (const Frame::Item& item : art.items) {
      const Shape& shape = std::get<Shape>(item);
      if (!shape.fill || shape.path.commands().empty()) continue;
      ++dots;
      INFO(entry.name());
      CHECK(all_of(shape.path.samples(), [&](Spot edge) {
        return any_of(centers, [&](Spot center) { return (center - edge).length() < pitch / 3; });
      }));
    }
  }
  CHECK(dots > 0);
}

TEST_CASE("on squares, pieces move between cells that are drawn touching", "[links]") {
  for (const Entry& entry : every_variant()) {
    const Board& board = entry.variant.rules().board();
    if (board.surface() != Surface::squares) continue;
    INFO(entry.name());
    const auto cell_of = [&](Point point) {
      return *find_if(board.cells(),
                      [&](const Cell& cell) { return cell.center().near(board.place(point)); });
    };
    const bool on_dark_only = board.size() < count_of(board.cells());
    CHECK(all_of(board.links(), [&](const std::pair<Point, Point>& link) {
      int shared = 0;
      for (const Vec a : cell_of(link.first).corners) {
        for (const Vec b : cell_of(link.second).corners) shared += a.near(b) ? 1 : 0;
      }
      return on_dark_only ? shared == 1 && cell_of(link.first).dark : shared == 2;
    }));
  }
}

}  // namespace boardprint::test
