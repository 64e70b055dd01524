#include "families/go/sgf.hpp"

#include <fmt/format.h>

#include <utility>
#include "base/containers.hpp"
#include "base/cursor.hpp"

namespace boardprint {
namespace {

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int most_values = 200'000;

class TreeReader {
 public:
  TreeReader(Cursor& at, bool with_variations) : at_(at), with_variations_(with_variations) {}

  /// The main line takes the first branch at every fork, so it ends at the first ")".
  SgfTree read(bool is_wanted) {
    const std::size_t opening = at_.offset();
    keeps_ = is_wanted;
    std::vector<int> forks;  // the node at which each open branch began
    do {
      at_.skip_space();
      if (at_.is_at_end()) {
        throw Error(at_.place_of(opening), "this game never ends: the file may have been cut short",
                    "Close it with \")\".");
      }
      if (at_.take("(")) {
        forks.push_back(node_);
        if (count_of(forks) > deepest_variation) refuse_nesting(at_.place());
        has_node_ = false;
      } else if (at_.take(")")) {
        if (keeps_ && is_at_a_leaf()) tree_.leaves.push_back(node_);
        node_ = forks.back();
        forks.pop_back();
        has_node_ = false;
        keeps_ &= with_variations_;
      } else if (at_.take(";")) {
        add_node();
      } else {
        read_property();
      }
    } while (!forks.empty());
    return std::move(tree_);
  }

 private:
  bool is_at_a_leaf() const {
    return node_ >= 0 && node_ + 1 == count_of(tree_.nodes) &&
           (tree_.leaves.empty() || tree_.leaves.back() != node_);
  }

  void add_node() {
    has_node_ = true;
    if (!keeps_) return;
    if (count_of(tree_.nodes) == most_values) refuse_variations(at_.place());
    tree_.parents.push_back(std::exchange(node_, count_of(tree_.nodes)));
    tree_.nodes.emplace_back();
  }

  void read_property() {
    const std::size_t start = at_.offset();
    std::string name(at_.take_while(letters));
    // Old files spell names out, as in AddBlack, and only the capitals count.
    if (name.find_first_of(letters.substr(0, 26)) == std::string::npos) {
      for (char& letter : name) letter = static_cast<char>(letter & ~0x20);
    }
    std::erase_if(name, [](char letter) { return letter >= 'a'; });
    at_.skip_space();
    if (name.empty() || !at_.rest().starts_with('[')) {
      throw Error(at_.place_of(start), "a property was expected here",
                  "Write it like B[dd]. In a comment, write \"]\" as \"\\]\".");
    }
    if (!has_node_) add_node();
    if (keeps_) tree_.nodes.back().push_back({name, {}, at_.place_of(start)});
    for (; at_.take("["); at_.skip_space()) read_value(start);
  }

  void read_value(std::size_t start) {
    std::string value;
    while (true) {
      const std::string_view part = at_.take_until("]\\");
      if (keeps_) value += part;
      if (at_.take("]")) break;
      if (!at_.take("\\") || at_.is_at_end()) {
        throw Error(at_.place_of(start), "this value never ends", "Close it with \"]\".");
      }
      const std::string_view escaped = at_.rest().substr(0, 1);
      at_.take(escaped);
      if (keeps_ && escaped != "\n") value += escaped;
    }
    if (!keeps_) return;
    if (++values_ > most_values) {
      throw Error(at_.place(), fmt::format("this game has more than {} values", most_values),
                  "Split it into several games.");
    }
    tree_.nodes.back().back().values.push_back(std::move(value));
  }

  Cursor& at_;
  bool with_variations_;
  SgfTree tree_;
  int node_ = -1;
  bool keeps_ = false;
  bool has_node_ = false;
  int values_ = 0;
};

}  // namespace

std::size_t next_sgf_game(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find('(', from); at != std::string::npos;
       at = text.find('(', at + 1)) {
    // The first ";" may be missing, but a bracket in a letter or a heading opens no game.
    const std::size_t first = text.find_first_not_of(" \t\n", at + 1);
    const std::size_t end = text.find_first_not_of(letters, first);
    if (end != std::string::npos && (end == first ? text[end] == ';' : text[end] == '[')) return at;
  }
  return std::string::npos;
}

int read_sgf(const std::shared_ptr<const SourceFile>& file, const RecordReading& reading) {
  int count = 0;
  Cursor at(file);
  for (std::size_t next = next_sgf_game(at.rest(), 0); next != std::string::npos;
       next = next_sgf_game(at.rest(), 0)) {
    at.skip(next);
    const bool is_wanted = reading.wants(++count);
    const SgfTree tree = TreeReader(at, reading.with_variations).read(is_wanted);
    if (is_wanted) reading.take(recorded_game(tree, count));
  }
  return count;
}

std::string sgf_encoding(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 20'000);
  for (std::size_t at = head.find("CA[", 1); at != std::string::npos;
       at = head.find("CA[", at + 1)) {
    if (contains(letters, head[at - 1])) continue;
    return trimmed(head.substr(at + 3, std::min<std::size_t>(40, head.find(']', at) - at - 3)));
  }
  return {};
}

}  // namespace boardprint
