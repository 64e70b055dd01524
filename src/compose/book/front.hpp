// The pages between the cover and the first game.
#pragma once

#include "compose/book/lists.hpp"

namespace boardprint {

/// `at_the_back` is what the contents list after the games.
Blocks front_blocks(const Edition& edition, const std::vector<Listed>& at_the_back);

}  // namespace boardprint
