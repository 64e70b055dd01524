// A figure that must keep its true size: on one sheet if it fits either way round, and else tiled.
#pragma once

#include "compose/leaf.hpp"
#include "figures/kit.hpp"

namespace boardprint {

struct PosterWords {
  std::string name;
  std::string reminder;
  std::string footnote;
};

struct Poster {
  PosterWords words;
  Frame figure;
  std::vector<Spot> landmarks;  // what seams should miss
  Length hole;                  // the diameter of one at each landmark, if they are to be drilled
};

constexpr long long most_tiles = 100;

/// Without `may_tile`, any figure that outgrows one sheet counts as two.
long long sheets_for(const Kit& kit, const PosterWords& words, Size figure, Size area,
                     bool may_tile = true);
/// Fails, before anything is drawn, if the figure would take an absurd number of sheets.
void refuse_if_absurd(const Kit& kit, const PosterWords& words, Size figure, Size area);

Leaves poster_leaves(const Kit& kit, Poster poster, Size area);

}  // namespace boardprint
