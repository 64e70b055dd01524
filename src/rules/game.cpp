#include "rules/game.hpp"

#include <algorithm>
#include "rules/reason.hpp"

namespace boardprint {
namespace {

Position without_counters(Position position) {
  position.quiet = 0;
  position.move_number = 1;
  return position;
}

}  // namespace

int Game::occurrences(const Position& position) const {
  const Position bare = without_counters(position);
  return static_cast<int>(
      std::count_if(positions_.begin(), positions_.end(), [&](const Position& earlier) {
        return earlier.cells == bare.cells && without_counters(earlier) == bare;
      }));
}

bool Game::has_repeated() const {
  return rules_->repetition_rule() != no_rule && occurrences(position()) >= 3;
}

std::vector<Position> Game::spent_positions() const {
  std::vector<Position> spent;
  if (rules_->repetition_rule() == no_rule) return spent;
  for (const Position& earlier : positions_) {
    if (occurrences(earlier) >= 2) spent.push_back(earlier);
  }
  return spent;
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

}  // namespace boardprint
