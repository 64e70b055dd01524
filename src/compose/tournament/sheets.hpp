// A tournament on paper: tables for the results, pairings by round, and a knockout.
#pragma once

#include "figures/context.hpp"
#include "paper/paper.hpp"
#include "tournament/schedule.hpp"

namespace boardprint {

struct Tournament {
  std::string title;
  System system;
  int players;
  Strings names;  // of all of them, or of none
  Schedule schedule;
};

std::vector<Frame> tournament_pages(const DrawingContext& context, const Tournament& tournament,
                                    const Paper& paper);

}  // namespace boardprint
