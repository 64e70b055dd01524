// Everyday things that serve as pieces, and how wide they are.
#pragma once

#include <string>

#include "geometry/length.hpp"

namespace boardprint {

/// The width of a named thing such as "penny" or "go-stone", or a diameter.
Length read_piece_width(std::string_view text);

/// "a US quarter, a 2 euro coin or a UK 2p": the largest of each kind that fits. May be empty.
std::string things_that_fit(Length widest);

}  // namespace boardprint
