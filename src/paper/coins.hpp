// Everyday things that serve as pieces, and how wide they are.
#pragma once

#include <string>

#include "base/words.hpp"
#include "geometry/length.hpp"

namespace boardprint {

/// The width of a named thing such as "penny" or "go-stone", or a diameter.
Length read_piece_width(std::string_view text);

/// "marble", "small-marble", or with its diameter, "19mm marble".
bool names_a_marble(std::string_view text);

/// The ids of the largest of each kind that fits: US, euro and UK coins, and household things.
Strings things_that_fit(Length widest);

/// No coin is narrower than a dime.
constexpr Length smallest_coin = 17.91_mm;

}  // namespace boardprint
