// Chess positions in Forsyth-Edwards Notation.
#pragma once

#include "rules/rules.hpp"

namespace boardprint {

/// The fields after the side to move may be left out.
Position read_fen(const Rules& rules, std::string_view text);
std::string write_fen(const Rules& rules, const Position& position);

}  // namespace boardprint
