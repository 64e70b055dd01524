#include "catalog/placeholders.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"

namespace boardprint {

/// Words may quote earlier words, so without a limit each line could double the last.
constexpr std::size_t longest_words = 2000;

Placeholders::Placeholders(const Value& layout, const Rules& rules) {
  const Board& board = rules.board();
  const Position start = rules.start();
  numbers_ = {{"points", board.size()},
              {"columns", count_of(board.columns())},
              {"rows", count_of(board.rows())},
              {"players", rules.army().players()}};
  for (const PieceKind& kind : rules.army().kinds()) {
    const auto on_board = std::count(start.cells.begin(), start.cells.end(), kind.letter);
    const int in_hand = kind.letter == side_letters[kind.side] ? start.hand[kind.side] : 0;
    numbers_.emplace("pieces." + lowercase(kind.name), on_board + in_hand);
    numbers_[fmt::format("pieces.{}", side_names[kind.side])] =
        rules.army().strength(start, kind.side);
  }
  for (const Value& rule : layout.entries_of("rules")) {
    for (const Value& setting : rule.entries()) {
      if (!setting.is(Value::Kind::number) && !whole_number(setting.characters)) continue;
      numbers_[lowercase("rules." + rule.key + "." + setting.key)] =
          setting.integer(0, most_points);
    }
  }
  for (const Value& word : layout.entries_of("words")) {
    std::string filled = fill_untrimmed(word);
    if (filled.size() > longest_words) word.fail("this text is too long", "Put it in a section.");
    words_["words." + lowercase(word.key)] = std::move(filled);
  }
}

std::string Placeholders::lookup(std::string name) const {
  const bool in_digits = name.starts_with('#');
  if (in_digits) name.erase(0, 1);
  const std::string key = lowercase(name);
  std::string value;
  if (const auto number = numbers_.find(key); number != numbers_.end()) {
    value = in_digits ? std::to_string(number->second) : spelled_out(number->second);
  } else if (const auto word = words_.find(key); word != words_.end()) {
    value = word->second;
  } else {
    Strings known;
    for (const auto& entry : numbers_) known.push_back(entry.first);
    for (const auto& entry : words_) known.push_back(entry.first);
    throw Error(fmt::format("there is nothing to fill in for {{{}}}", name),
                did_you_mean(name, known) + " For a plain brace, write {{.");
  }
  return name[0] == key[0] ? value : capitalized(value);
}

std::string Placeholders::fill(const Value& text) const { return trimmed(fill_untrimmed(text)); }

std::string Placeholders::fill_untrimmed(const Value& text) const {
  std::string filled;
  std::string_view rest = text.text();
  for (std::size_t open = rest.find('{'); open != std::string::npos; open = rest.find('{')) {
    filled += rest.substr(0, open);
    rest.remove_prefix(open + 1);
    const std::size_t close = rest.find('}');
    if (rest.starts_with('{') || close == std::string::npos) {
      filled += '{';
      rest.remove_prefix(rest.starts_with('{') ? 1 : 0);
    } else {
      filled += blaming(text.where, [&] { return lookup(trimmed(rest.substr(0, close))); });
      rest.remove_prefix(close + 1);
    }
  }
  return filled.append(rest);
}

std::string Placeholders::fill(const Value& table, std::string_view key) const {
  const Value* text = table.find(key);
  return text != nullptr ? fill(*text) : std::string();
}

}  // namespace boardprint
