#include "content/spoken.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "notation/moves.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

std::string route_in_words(const Template& design, const Board& board, const Move& move) {
  if (move.action == Action::travel) return join(point_names(board, move.route), "–");
  if (move.action != Action::take) return design.words.written(point_names(board, move.route));
  return join(point_names(board, in_naming_order(board, sorted_set(move.route))),
              " " + design.say("say-to") + " ");
}

}  // namespace

std::string side_name(const Template& design, const Variant& variant, Side side) {
  return side < count_of(variant.sides) ? variant.sides[side]
                                        : design.say(fmt::format("side-{}", side_names[side]));
}

bool has_shared_pieces(const Rules& rules) {
  const auto& kinds = rules.army().kinds();
  const Position start = rules.start();
  return !kinds.empty() && start.hand == BySide<int>{} && !start.is_bare() &&
         all_of(kinds, [&](const PieceKind& kind) {
           return kind.side == dark || !contains(start.cells, kind.letter);
         });
}

std::string piece_name(const Template& design, const Rules& rules, Piece piece) {
  const std::vector<PieceKind> kinds = rules.army().kinds_and_marks();
  const PieceKind& kind =
      *find_if(kinds, [&](const PieceKind& one) { return one.letter == piece; });
  if (!kind.called.empty()) return kind.called;
  const std::string key = "piece-" + kind.name;
  return design.words.has(key) ? design.say(key) : replaced(kind.name, "-", " ");
}

std::string in_own_letters(const Template& design, const Rules& rules, const std::string& move) {
  const std::string_view english = rules.notation().piece_letters();
  if (english.empty()) return move;
  const std::string given = design.say("chess-letters");
  Strings own = words_of(given);
  if (own.size() == 1) own = words_of(rewritten(given, "(.)", R"(\1 )"));
  std::string written;
  for (const char letter : move) {
    const std::size_t piece = english.find(letter);
    written += piece < own.size() ? own[piece] : std::string(1, letter);
  }
  return written;
}

std::string legible_name(const std::string& name) { return replaced(name, "l", "ℓ"); }

Strings point_names(const Board& board, const Points& points) {
  Strings names;
  for (const Point point : points) names.push_back(legible_name(board.name(point)));
  return names;
}

std::string spoken(const Template& design, const Rules& rules, const Played& turn) {
  const Move& move = turn.move;
  const Board& board = rules.board();
  if (move.action == Action::pass) return design.say("say-pass");
  if (move.action == Action::roll) return write_move(rules, turn.before, move);
  std::string words = route_in_words(design, board, move);
  if (rules.army().marks().size() > 1 && move.mark != no_piece)
    words = design.say("say-mark", {{"mark", std::string(1, move.mark)}, {"point", words}});
  if (rules.traits().has_unlike_pieces && !turn.before.is_empty(move.from())) {
    words = design.say(
        "say-piece",
        {{"piece", piece_name(design, rules, turn.before.cells[move.from()])}, {"move", words}});
    if (move.becomes != no_piece) {
      words = design.say("say-promoting",
                         {{"move", words}, {"piece", piece_name(design, rules, move.becomes)}});
    }
  }
  Points named = move.picks;
  named.push_back(move.captures_by_jumping ? move.chosen : no_point);
  std::erase(named, no_point);
  if (!named.empty()) {
    return design.say(move.picks.empty() ? "say-also-taking" : "say-picking",
                      {{"move", words}, {"victims", point_names(board, named)}});
  }
  // A jump's victims go without saying, and so does a piece that is landed on.
  if (move.captures.empty() || move.captures_by_jumping || move.action == Action::take ||
      contains(move.captures, move.to())) {
    return words;
  }
  if (move.action == Action::sow && move.captures.size() > 2)
    return design.say("say-emptying",
                      {{"move", words}, {"count", Spelled{count_of(move.captures)}}});
  Argument victims = Spelled{count_of(move.captures)};
  if (move.captures.size() <= 2)
    victims = point_names(board, in_naming_order(board, move.captures));
  return design.say("say-taking", {{"move", words}, {"victims", victims}});
}

std::string spoken_line(const Template& design, const Rules& rules, std::span<const Played> turns) {
  Strings moves;
  for (const Played& turn : turns) {
    if (moves.empty() || !continues((&turn - 1)->move, turn.move)) {
      moves.push_back(spoken(design, rules, turn));
      continue;
    }
    Strings path = point_names(rules.board(), turn.move.route);
    path.front() = moves.back();
    moves.back() = join(path, "–");
  }
  return join(moves, ", ");
}

}  // namespace boardprint
