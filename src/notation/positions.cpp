#include "notation/positions.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "notation/backgammon_text.hpp"
#include "notation/fen.hpp"
#include "notation/pdn.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

constexpr int largest_field = 100'000;

Side read_mover(const Army& army, const std::string& word) {
  Strings letters;
  for (Side side = 0; side < army.players(); ++side) {
    letters.emplace_back(1, side_letters[side]);
    if (lowercase(word) == letters.back()) return side;
  }
  throw Error(fmt::format("\"{}\" is not a side that can be to move", word),
              fmt::format("After the rows write {}.", listed(letters, "or")));
}

/// The last word may be one letter and still be a part of the last row.
bool lacks_mover(const Rules& rules, const Strings& words) {
  if (words.size() == 1 || words.back().size() > 1) return true;
  return rules.family() != Family::backgammon &&
         count_of(replaced(join(words, ""), "/", "")) == rules.board().size();
}

std::vector<int> read_numbers(const std::string& field, const std::string& text, int count) {
  std::vector<int> numbers;
  for (const std::string& word : split(text, ',')) {
    numbers.push_back(whole_number(word).value_or(-1));
  }
  if (count_of(numbers) != count ||
      any_of(numbers, [](int number) { return number < 0 || number > largest_field; })) {
    throw Error(fmt::format("\"{}={}\" is not a sound field", field, text),
                fmt::format("Write it like {}={}.", field, join(Strings(count, "3"), ",")));
  }
  return numbers;
}

Strings fields_of(const Rules& rules) {
  if (rules.family() == Family::go) return {"ko", "prisoners", "passes"};
  if (rules.family() == Family::backgammon) return {"dice"};
  return {"hand", "quiet"};
}

void read_field(const Rules& rules, const std::string& word, Position& position) {
  const std::string field = lowercase(word.substr(0, word.find('=')));
  const std::string value = word.substr(word.find('=') + 1);
  if (!contains(fields_of(rules), field)) {
    throw Error(fmt::format("this game's positions have no field \"{}\"", field),
                did_you_mean(field, fields_of(rules)));
  }
  if (field == "hand") {
    const auto hands = read_numbers(field, value, std::max(2, rules.army().players()));
    std::copy(hands.begin(), hands.end(), position.hand.begin());
    if (position.hand != BySide<int>{} && rules.start().hand == BySide<int>{}) {
      throw Error("this game has no pieces in hand", "Leave out hand=.");
    }
  }
  if (field == "quiet") position.quiet = read_numbers(field, value, 1)[0];
  if (field == "ko") position.just_left = read_point(rules.board(), value);
  if (field == "prisoners") {
    std::copy_n(read_numbers(field, value, 2).begin(), 2, position.prisoners.begin());
  }
  if (field == "passes") position.passes = read_numbers(field, value, 1)[0];
  if (field == "dice") position.dice = backgammon::read_dice(value);
}

std::string write_numbers(std::span<const int> numbers) {
  Strings words;
  for (const int number : numbers) words.push_back(std::to_string(number));
  return join(words, ",");
}

}  // namespace

Piece read_piece(const Army& army, char letter) {
  if (letter == no_piece || army.knows(letter)) return letter;
  Strings letters{"\".\" for empty"};
  for (const PieceKind& kind : army.kinds()) letters.push_back(fmt::format("\"{}\"", kind.letter));
  const bool is_printable = letter > ' ' && letter <= '~';
  throw Error(is_printable ? fmt::format("\"{}\" is not a piece of this game", letter)
                           : "a character in the position is not a piece of this game",
              fmt::format("Use {}.", listed(letters, "or")));
}

std::string read_rows(const Board& board, const Army& army, std::string_view text) {
  Strings rows;
  // Word processors turn three dots into an ellipsis.
  for (const std::string& line : split(replaced(replaced(text, "…", "..."), "/", "\n"), '\n')) {
    rows.push_back(join(words_of(line), ""));
  }
  std::erase(rows, "");
  const std::vector<int>& lengths = board.row_lengths();
  const std::string hint =
      fmt::format("From the top, the rows have {} points.", write_numbers(lengths));
  if (rows.size() != lengths.size()) {
    throw Error(fmt::format("the position has {}, but the board has {}",
                            counted(count_of(rows), "row"), lengths.size()),
                hint);
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const char letter : rows[row]) read_piece(army, letter);
    if (count_of(rows[row]) == lengths[row]) continue;
    throw Error(fmt::format("row {} from the top has {}, but should have {}", row + 1,
                            counted(count_of(rows[row]), "point"), lengths[row]),
                hint);
  }
  return join(rows, "");
}

Position read_position(const Rules& rules, std::string_view text, const Leniency& leniency) {
  if (rules.family() == Family::chess) return read_fen(rules, text, leniency);
  if (rules.army().players() == 2 && rules.board().is_numbered() && is_pdn_fen(text) &&
      rules.family() == Family::composed) {
    return read_pdn_fen(rules, text);
  }
  Strings words = words_of(replaced(text, ", ", ","));
  Position position;
  while (!words.empty() && contains(words.back(), '=')) {
    read_field(rules, words.back(), position);
    words.pop_back();
  }
  if (leniency.is_for_picture && !words.empty() && lacks_mover(rules, words)) {
    words.emplace_back(1, side_letters[rules.start().mover]);
  }
  if (words.size() < 2) {
    throw Error(fmt::format("\"{}\" is not a whole position", text),
                fmt::format("Give the rows and then the side to move. The start is \"{}\".",
                            write_position(rules, rules.start())));
  }
  position.mover = read_mover(rules.army(), words.back());
  words.pop_back();
  if (rules.family() == Family::backgammon) {
    backgammon::read_stacks(join(words, ","), position);
  } else {
    position.cells = read_rows(rules.board(), rules.army(), join(words, ""));
  }
  // A composed game can be played from any pieces at all; the others cannot.
  const auto fault = rules.family() == Family::composed || leniency.is_for_picture
                         ? std::nullopt
                         : rules.inconsistency(position);
  if (fault) throw Error("this position cannot be played: " + *fault, "Correct the position.");
  return position;
}

std::string write_position(const Rules& rules, const Position& position) {
  if (rules.family() == Family::chess) return write_fen(rules, position);
  if (rules.family() == Family::backgammon) {
    return fmt::format(
        "{} {}{}", backgammon::write_stacks(position), side_letters[position.mover],
        position.dice == Dice{} ? "" : " dice=" + backgammon::write_dice(position.dice));
  }
  Strings rows;
  int first = 0;
  for (const int length : rules.board().row_lengths()) {
    rows.push_back(position.cells.substr(first, length));
    first += length;
  }
  std::string text = fmt::format("{} {}", join(rows, "/"), side_letters[position.mover]);
  if (position.hand != BySide<int>{}) {
    text += " hand=" +
            write_numbers(std::span(position.hand).first(std::max(2, rules.army().players())));
  }
  if (position.quiet != 0) text += fmt::format(" quiet={}", position.quiet);
  if (position.just_left != no_point) text += " ko=" + rules.board().name(position.just_left);
  if (position.prisoners != std::array{0, 0}) {
    text += " prisoners=" + write_numbers(position.prisoners);
  }
  if (position.passes != 0) text += fmt::format(" passes={}", position.passes);
  return text;
}

std::string draw_in_letters(const Rules& rules, const Position& position) {
  if (rules.family() == Family::backgammon) return backgammon::draw_table(position);
  const Board& board = rules.board();
  const bool labeled = !board.is_numbered();
  const std::size_t width = board.columns().back().label.size() + 1;
  Strings lines;
  Point point = 0;
  for (auto row = board.rows().rbegin(); row != board.rows().rend(); ++row) {
    std::string line = fmt::format("{:>2} ", labeled ? row->label : "");
    for (const Axis& column : board.columns()) {
      const bool is_here = point < board.size() && board.place(point).near({column.at, row->at});
      line += fmt::format("{:>{}}", is_here ? position.cells[point++] : ' ', width);
    }
    lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
  }
  if (labeled) {
    std::string& letters = lines.emplace_back("   ");
    for (const Axis& column : board.columns()) {
      letters += fmt::format("{:>{}}", column.label, width);
    }
  }
  return join(lines, "\n");
}

}  // namespace boardprint
