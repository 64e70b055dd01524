// Go, on any board: no suicide, simple ko, and two passes to end.
#pragma once

#include "rules/rules.hpp"

namespace boardprint {

/// A finished game counted both ways. Each array holds dark's, then light's.
struct GoScore {
  Points dead;
  std::array<Points, 2> enclosed;
  std::array<int, 2> prisoners{};  // those taken in play, and the dead
  std::array<int, 2> stones{};     // alive on the board

  int territory(Side side) const {
    return static_cast<int>(enclosed[side].size()) + prisoners[side];
  }
  int area(Side side) const { return static_cast<int>(enclosed[side].size()) + stones[side]; }
};

class Go final : public Rules {
 public:
  explicit Go(std::shared_ptr<const Board> board);

  Family family() const override { return Family::go; }
  Position start() const override { return {std::string(board().size(), no_piece)}; }
  int piece_count() const override { return board().size(); }
  Moves moves(const Position& position) const override;
  Position after(const Position& position, const Move& move) const override;
  /// By area, with every stone alive and no komi.
  std::optional<Outcome> outcome(const Position& position) const override;
  Verdict judge(const Position& position, const Move& attempt) const override;

  std::vector<RuleName> rule_names() const override;
  std::optional<std::string> inconsistency(const Position& position) const override;
  std::optional<Points> answer(const Position& position, Question question,
                               Point about) const override;

  /// A stone played whether it is legal or not, as a record may have it. A suicide takes its own
  /// group.
  Move regardless(const Position& position, Point point) const;
  /// `dead` are the stones that the players agree to take off first.
  GoScore score(Position position, Points dead) const;

 private:
  Verdict try_stone(const Position& position, Point point) const;
};

}  // namespace boardprint
