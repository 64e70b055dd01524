// Who plays whom, and when. Players are numbered from 0, the strongest first.
#pragma once

#include <optional>
#include <vector>

namespace boardprint {

constexpr int fewest_players = 3;
constexpr int most_players = 64;

enum class System { round_robin, knockout, groups };

struct Pairing {
  int starter;
  int follower;
};

struct Round {
  std::vector<Pairing> games;
  std::optional<int> bye;
};

/// Everyone in it meets everyone else once.
struct Pool {
  std::vector<int> players;
  std::vector<Round> rounds;
};

/// Who stands on a line of a knockout.
struct Entrant {
  enum class Kind { bye, player, winner_of_pool, second_of_pool };

  Kind kind = Kind::bye;
  int index = 0;  // of the player or the pool
};

struct Schedule {
  std::vector<Pool> pools;
  /// The first round of a knockout that follows them, neighbor against neighbor: a power of two.
  std::vector<Entrant> bracket;
};

/// In a pool, each player starts half their games, or as near as can be, and never three running.
/// In a knockout, the byes go to the first players.
Schedule schedule_for(System system, int players);

}  // namespace boardprint
