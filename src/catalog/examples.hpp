// Plays an example through the rules core, and holds it to everything that it claims.
#pragma once

#include "catalog/illustration.hpp"
#include "catalog/read_board.hpp"

namespace boardprint {

/// An error at the line of the claim that fails. The caption is left for the caller to fill in.
Illustration play_example(const Value& example, const Rules& rules, const Atlas& atlas);

}  // namespace boardprint
