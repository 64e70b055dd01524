// A game in progress: a start and its moves. It alone can see a position come round again.
#pragma once

#include <cstdint>

#include "rules/rules.hpp"

namespace boardprint {

class Game {
 public:
  Game(const Rules& rules, Position start) : rules_(&rules), positions_{std::move(start)} {}

  const Rules& rules() const { return *rules_; }
  const Position& position() const { return positions_.back(); }
  std::optional<Outcome> outcome() const;
  Moves moves() const;
  Verdict judge(const Move& attempt) const;
  void play(const Move& move) { positions_.push_back(rules_->after(position(), move)); }

 private:
  bool has_repeated() const;

  const Rules* rules_;
  std::vector<Position> positions_;
};

/// The sequences of exactly `depth` turns. As in published counts, no limit on quiet moves applies.
std::uint64_t count_sequences(const Rules& rules, Position position, int depth);

}  // namespace boardprint
