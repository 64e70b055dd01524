// The three games whose rules are C++. Their layouts give only a board, words and examples.
#pragma once

#include "catalog/layout.hpp"
#include "catalog/value.hpp"

namespace boardprint {

/// Without marks.
Equipment built_in_game(const Value& layout, std::shared_ptr<const Board> board);

}  // namespace boardprint
