#include "rules/game.hpp"

#include <algorithm>

namespace boardprint {
namespace {

Position without_counters(Position position) {
  position.quiet = 0;
  position.move_number = 1;
  return position;
}

}  // namespace

bool Game::has_repeated() const {
  if (rules_->repetition_rule() == no_rule) return false;
  const Position now = without_counters(position());
  return std::count_if(positions_.begin(), positions_.end(), [&](const Position& earlier) {
           return earlier.cells == now.cells && without_counters(earlier) == now;
         }) >= 3;
}

std::optional<Outcome> Game::outcome() const {
  if (auto outcome = rules_->outcome(position())) return outcome;
  if (has_repeated()) return Outcome{.result = Result::draw, .rule = rules_->repetition_rule()};
  return std::nullopt;
}

Moves Game::moves() const { return has_repeated() ? Moves{} : rules_->moves(position()); }

Verdict Game::judge(const Move& attempt) const {
  if (has_repeated()) return Refusal{Reason::game_over};
  return rules_->judge(position(), attempt);
}

std::uint64_t count_sequences(const Rules& rules, Position position, int depth) {
  if (depth == 0) return 1;
  position.quiet = 0;
  const Moves moves = rules.moves(position);
  if (depth == 1) return moves.size();
  std::uint64_t count = 0;
  for (const Move& move : moves) {
    count += count_sequences(rules, rules.after(position, move), depth - 1);
  }
  return count;
}

}  // namespace boardprint
