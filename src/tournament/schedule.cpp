#include "tournament/schedule.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "base/containers.hpp"

namespace boardprint {
namespace {

constexpr int largest_group = 6;

/// The players sit in a ring of odd length, and pair off across it. Whoever is left over rests, or
/// meets the one who stays outside the ring.
Pool pool_of(std::vector<int> players) {
  const bool has_outsider = players.size() % 2 == 0;
  const int ring = count_of(players) - (has_outsider ? 1 : 0);
  Pool pool{std::move(players)};
  for (int odd_one = 0; odd_one < ring; ++odd_one) {
    Round& round = pool.rounds.emplace_back();
    const auto add = [&](int a, int b, bool a_starts) {
      round.games.push_back({pool.players[a_starts ? a : b], pool.players[a_starts ? b : a]});
    };
    if (has_outsider) add(odd_one, ring, odd_one % 2 == 0);
    if (!has_outsider) round.bye = pool.players[odd_one];
    for (int away = 1; away <= ring / 2; ++away) {
      add((odd_one + away) % ring, (odd_one - away + ring) % ring, away % 2 == 1);
    }
  }
  return pool;
}

/// The seed on each line, such that the best two can meet only in the final, the best four only in
/// the round before, and so on.
std::vector<int> seeds_in_order(int lines) {
  std::vector<int> seeds{0};
  while (count_of(seeds) < lines) {
    std::vector<int> doubled;
    for (const int seed : seeds) append(doubled, std::array{seed, count_of(seeds) * 2 - 1 - seed});
    seeds = std::move(doubled);
  }
  return seeds;
}

Schedule knockout_of(int players) {
  Schedule schedule;
  for (const int seed : seeds_in_order(static_cast<int>(std::bit_ceil<unsigned>(players)))) {
    schedule.bracket.push_back(seed < players ? Entrant{Entrant::Kind::player, seed} : Entrant{});
  }
  return schedule;
}

Schedule groups_of(int players) {
  int groups = 1;
  while (players > groups * largest_group) groups *= 2;
  // They are dealt out to and fro, so that the groups are as strong as each other.
  std::vector<std::vector<int>> members(groups);
  for (int player = 0; player < players; ++player) {
    const int place = player % groups;
    members[player / groups % 2 == 0 ? place : groups - 1 - place].push_back(player);
  }
  Schedule schedule;
  for (std::vector<int>& group : members) schedule.pools.push_back(pool_of(std::move(group)));
  // A group's second stands in the other half from its winner.
  const std::vector<int> winners = seeds_in_order(groups);
  for (int game = 0; game < groups; ++game) {
    schedule.bracket.push_back({Entrant::Kind::winner_of_pool, winners[game]});
    schedule.bracket.push_back(
        {Entrant::Kind::second_of_pool, winners[(game + groups / 2) % groups]});
  }
  return schedule;
}

}  // namespace

Schedule schedule_for(System system, int players) {
  if (system == System::knockout) return knockout_of(players);
  if (system == System::groups) return groups_of(players);
  std::vector<int> everyone(players);
  std::iota(everyone.begin(), everyone.end(), 0);
  return {{pool_of(std::move(everyone))}};
}

}  // namespace boardprint
