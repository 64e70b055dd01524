// Go in the Smart Game Format.
#pragma once

#include "base/words.hpp"
#include "notation/record.hpp"

namespace boardprint {

struct SgfProperty {
  std::string name;
  Strings values;
  Location where;
};
using SgfNode = std::vector<SgfProperty>;

/// A game's nodes in the file's order, the root first.
struct SgfTree {
  std::vector<SgfNode> nodes;
  std::vector<int> parents;  // -1 for the root
  std::vector<int> leaves;   // the main line's first
};

/// Where the next game opens, at `from` or after it; npos if none does.
std::size_t next_sgf_game(std::string_view text, std::size_t from);

/// Returns how many games the file holds.
int read_sgf(const std::shared_ptr<const SourceFile>& file, const RecordReading& reading);
/// Its lines are numbered by their ends, and its nodes from 0, both in the file's order.
RecordedGame recorded_game(const SgfTree& tree, int number);
/// By "[#]" in its comment.
bool wants_a_diagram(const SgfNode& node);
/// From the root to the node `last`.
Record play_sgf(const SgfTree& tree, int last);

/// What CA[] says, read from bytes that are not decoded yet; empty if there is none.
std::string sgf_encoding(std::string_view bytes);

}  // namespace boardprint
