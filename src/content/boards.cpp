#include "content/boards.hpp"

#include <fmt/core.h>
#include <cmath>

#include "base/containers.hpp"
#include "content/descriptions.hpp"
#include "content/facts.hpp"
#include "content/makeshift.hpp"
#include "content/measures.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

bool is_shaded(const Board& board) {
  return any_of(board.cells(), [](const Cell& cell) { return cell.dark; });
}

/// Rings only point out a goal, and so may differ.
bool has_the_points_of(const Equipment& a, const Equipment& b) {
  const auto marks = [](const Equipment& equipment) {
    std::vector<std::pair<Marking, Points>> all;
    for (const BoardMark& mark : equipment.marks) {
      if (mark.marking != Marking::ring) all.emplace_back(mark.marking, mark.points);
    }
    return all;
  };
  const Board& first = a.board();
  const Board& second = b.board();
  bool is_same = first.size() == second.size() && first.cells().size() == second.cells().size() &&
                 is_shaded(first) == is_shaded(second) && marks(a) == marks(b);
  for (Point point = 0; is_same && point < first.size(); ++point) {
    is_same = first.place(point).near(second.place(point));
  }
  return is_same;
}

/// None, unless a few lines are all that `needed` has more than `usual`.
std::vector<Segment> added_lines(const Equipment& usual, const Equipment& needed) {
  constexpr std::size_t most_that_stay_clear = 4;
  if (!has_the_points_of(usual, needed)) return {};
  std::vector<Segment> added = needed.board().strokes();
  const std::size_t shared = std::erase_if(added, [&](const Segment& line) {
    return any_of(usual.board().strokes(), [&](const Segment& other) {
      return line.holds(other.from) && line.holds(other.to) && other.holds(line.from) &&
             other.holds(line.to);
    });
  });
  const bool serves =
      shared == usual.board().strokes().size() && added.size() <= most_that_stay_clear;
  return serves ? added : std::vector<Segment>{};
}

/// Where a smaller board of plain squares lies in the middle of a larger one.
std::optional<Bounds> inner_part(const Equipment& usual, const Equipment& needed) {
  const auto is_plain = [](const Equipment& equipment) {
    const Board& board = equipment.board();
    return board.surface() == Surface::squares && !is_shaded(board) && equipment.marks.empty() &&
           std::abs(board.bounds().width() * board.bounds().height() - board.size()) < tolerance;
  };
  const Bounds& whole = usual.board().bounds();
  const Bounds& part = needed.board().bounds();
  const Vec spare{whole.width() - part.width(), whole.height() - part.height()};
  if (!is_plain(usual) || !is_plain(needed) || std::min(spare.x, spare.y) < -tolerance) return {};
  const Vec low =
      whole.low + Vec{std::floor(spare.x / 2 + tolerance), std::floor(spare.y / 2 + tolerance)};
  return Bounds{low, low + Vec{part.width(), part.height()}};
}

Node bare_board(const Template& design, const Variant& variant, std::string id, std::string name) {
  std::string description = board_in_words(design, variant, name);
  return {.role = Role::board,
          .id = std::move(id),
          .heading = std::move(name),
          .drawing = BoardDrawing{&variant.equipment},
          .description = std::move(description)};
}

}  // namespace

bool are_drawn_alike(const Equipment& a, const Equipment& b) {
  return has_the_points_of(a, b) && a.board().links() == b.board().links();
}

Node own_board(const Template& design, const Layout& layout, const Variant& variant) {
  Node board = bare_board(design, variant, layout.id + "/board", full_name(layout, variant));
  const std::string& pencil = variant.facts.pencil;
  for (const std::string& words :
       {makeshift_pieces(variant.facts),
        pencil.empty() ? "" : design.say("by-pencil", {{"words", pencil}})}) {
    if (!words.empty()) board.children.push_back(remark(words));
  }
  return board;
}

GameBoards boards_of(const Template& design, const Layout& layout) {
  const Equipment& usual = layout.variant().equipment;
  Node main = own_board(design, layout, layout.variant());
  auto& drawing = std::get<BoardDrawing>(main.drawing);
  GameBoards boards;
  std::vector<const Variant*> placed;
  for (const Variant& variant : layout.variants) {
    const Equipment& needed = variant.equipment;
    const auto* twin = find_if(placed, [&](const Variant* other) {
      return are_drawn_alike(other->equipment, needed) &&
             (other->start.position.cells == variant.start.position.cells ||
              !boards.directions.contains(other) || boards.directions[other]->target.empty());
    });
    const bool is_plain = drawing.dashed_lines.empty() && !drawing.inner_frame;
    const auto show_on_main = [&](const std::string& what) {
      main.children.push_back(remark(design.say("board-" + what, {{"name", variant.name}})));
      boards.directions[&variant] = remark(design.say("variant-" + what));
    };
    if (twin != nullptr || placed.empty()) {
      if (twin != nullptr && boards.directions.contains(*twin)) {
        boards.directions[&variant] = boards.directions[*twin];
        if (boards.directions[&variant]->target.empty())
          main.children.push_back(remark(design.say("board-also", {{"name", variant.name}})));
      }
    } else if (auto lines = added_lines(usual, needed); is_plain && !lines.empty()) {
      drawing.dashed_lines = std::move(lines);
      show_on_main("dashed");
    } else if (const auto part = inner_part(usual, needed); is_plain && part) {
      drawing.inner_frame = part;
      show_on_main("framed");
    } else {
      const std::string id = fmt::format("{}/boards/{}", layout.id, variant.id);
      boards.others.push_back(node(bare_board(design, variant, id, full_name(layout, variant))));
      boards.directions[&variant] = reference(design.say("board-here"), id);
    }
    placed.push_back(&variant);
  }
  boards.main = node(std::move(main));
  return boards;
}

std::string fitting_pieces(const Template& design, const Equipment& equipment, Length widest) {
  if (is_played_with_seeds(equipment)) {
    return design.say(
        "fits-seeds",
        {{"width", in_millimeters(design, Length::from_mm(std::floor(widest.mm() * seed_share)))}});
  }
  AnyOf things;
  for (const std::string& id : things_that_fit(widest))
    things.choices.push_back(design.say("thing-" + id));
  const Length rounded = Length::from_mm(std::floor(widest.mm() * 10 + 0.001) / 10);
  return design.say(things.choices.empty() ? "fits-tiny" : "fits",
                    {{"width", in_millimeters(design, rounded)}, {"things", things}});
}

}  // namespace boardprint
