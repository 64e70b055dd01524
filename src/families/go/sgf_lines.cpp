// Finds the lines and nodes of a game tree.
#include <fmt/format.h>

#include "base/containers.hpp"
#include "families/go/sgf.hpp"
#include "notation/comments.hpp"

namespace boardprint {
namespace {

/// Collections of problems say so in a comment at the end of the line.
bool is_called_right(const SgfNode& node) {
  return any_of(node, [](const SgfProperty& one) {
    if (one.name != "C" && one.name != "N") return false;
    const std::string& text = one.values[0];
    return text.find("RIGHT") != std::string::npos ||
           folded(text.substr(0, 40)).starts_with("correct");
  });
}

int node_called(const SgfTree& tree, const std::string& typed) {
  const std::optional<int> number = whole_number(trimmed(typed));
  if (number && *number < count_of(tree.nodes)) return *number;
  const SgfNode* named = find_if(tree.nodes, [&](const SgfNode& node) {
    return any_of(node, [&](const SgfProperty& one) {
      return one.name == "N" && lowercase(trimmed(one.values[0])) == lowercase(trimmed(typed));
    });
  });
  if (named != nullptr) return static_cast<int>(named - tree.nodes.data());
  throw Error(fmt::format("there is no node \"{}\"", typed),
              fmt::format("Give a number from 0 to {}, or a name as N[] has it.",
                          count_of(tree.nodes) - 1));
}

}  // namespace

bool wants_a_diagram(const SgfNode& node) {
  return any_of(node, [](const SgfProperty& one) {
    return one.name == "C" && asks_for_a_diagram(one.values[0]);
  });
}

RecordedGame recorded_game(const SgfTree& tree, int number) {
  RecordedGame game{
      .number = number,
      .lines = std::max(1, count_of(tree.leaves)),
      .play =
          [&tree](int line) {
            return play_sgf(tree, tree.leaves.empty() ? -1 : tree.leaves[line]);
          },
      .play_to_node =
          [&tree](const std::string& node) { return play_sgf(tree, node_called(tree, node)); }};
  const int* right =
      find_if(tree.leaves, [&](int leaf) { return leaf > 0 && is_called_right(tree.nodes[leaf]); });
  if (right != nullptr) game.solution = static_cast<int>(right - tree.leaves.data());
  // The first line through a node is the first that ends at it or after it.
  for (int node = 0, line = 0; node < count_of(tree.nodes); ++node) {
    while (line + 1 < game.lines && tree.leaves[line] < node) ++line;
    if (wants_a_diagram(tree.nodes[node])) game.lines_with_diagrams.push_back(line);
  }
  game.lines_with_diagrams = sorted_set(std::move(game.lines_with_diagrams));
  return game;
}

}  // namespace boardprint
