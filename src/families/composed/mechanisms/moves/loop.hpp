// Along a line and round at least one loop, over empty points only, onto an enemy.
#pragma once

#include "families/composed/mechanisms/move_collector.hpp"

namespace boardprint {

struct RoundLoops {
  static void offer(const Scene& scene, Point from, MoveCollector& collector) {
    Moves found;
    for (const Ray& ray : scene.rays(from)) run(scene, from, from, ray.ahead, found);
    for (const Bend& bend : scene.board.bends()) {
      if (bend.from == from) run(scene, from, bend.before, {&bend.from, 1}, found);
    }
    // A victim makes one move, by the way with the fewest loops.
    std::stable_sort(found.begin(), found.end(),
                     [](const Move& a, const Move& b) { return a.loops.size() < b.loops.size(); });
    const Move* attempt = collector.attempt();
    if (attempt != nullptr && scene.army.are_enemies(scene.at(from), scene.at(attempt->to())))
      collector.refuse(from, attempt->to(), Reason::no_circuit);
    for (const Move& move : found) {
      if (!collector.has_the_like_of(move)) collector.offer(move);
    }
  }

 private:
  /// `before` is the point that `line` is entered from.
  static void run(const Scene& scene, Point from, Point before, std::span<const Point> line,
                  Moves& found) {
    const std::vector<Bend>& bends = scene.board.bends();
    std::vector<Leg> loops;
    while (loops.size() <= bends.size()) {
      const auto met = std::find_if(line.begin(), line.end(), [&](Point point) {
        return point != from && !scene.is_empty(point);
      });
      if (met != line.end()) {
        if (loops.empty() || !scene.army.are_enemies(scene.at(from), scene.at(*met))) return;
        found.push_back({.action = Action::travel,
                         .route = {from, *met},
                         .captures = {*met},
                         .captures_by_jumping = true,
                         .loops = loops});
        return;
      }
      if (line.size() > 1) before = line.rbegin()[1];
      const Bend* bend = find_if(
          bends, [&](const Bend& one) { return one.from == line.back() && one.before == before; });
      if (bend == nullptr) return;
      line = bend->onward;
      loops.push_back({bend->from, line.front()});
    }
  }
};

}  // namespace boardprint
