// A finished game of Go, counted both ways in a small table.
#pragma once

#include "figures/kit.hpp"
#include "rules/go/go.hpp"

namespace boardprint {

Frame tally(const Kit& kit, const GoScore& score);

}  // namespace boardprint
