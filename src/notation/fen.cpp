#include "notation/fen.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "notation/points.hpp"
#include "notation/positions.hpp"
#include "rules/chess/chess.hpp"
#include "rules/chess/squares.hpp"

namespace boardprint {
namespace {

[[noreturn]] void reject(const Rules& rules, const std::string& fault) {
  throw Error("this FEN is not sound: " + fault,
              fmt::format("The start is \"{}\".", write_fen(rules, rules.start())));
}

int read_castling(const Rules& rules, const std::string& field) {
  int rights = 0;
  for (const char letter : field == "-" ? "" : field) {
    const auto* castle =
        find_if(chess::castlings, [&](const chess::Castling& c) { return c.letter == letter; });
    if (castle == nullptr) reject(rules, fmt::format("\"{}\" should be some of KQkq, or -", field));
    rights |= 1 << (castle - chess::castlings.data());
  }
  return rights;
}

}  // namespace

Position read_fen(const Rules& rules, std::string_view text) {
  Strings fields = words_of(text);
  if (fields.size() < 2 || fields.size() > 6) {
    reject(rules, "it needs the rows, the side to move, and at most four fields more");
  }
  const Strings defaults{"", "", "-", "-", "0", "1"};
  append(fields, std::span(defaults).subspan(fields.size()));

  std::string rows;
  for (const char letter : fields[0]) {
    rows += letter >= '1' && letter <= '8' ? std::string(letter - '0', no_piece)
                                           : std::string(1, letter);
  }
  const std::string mover = lowercase(fields[1]);
  if (mover != "w" && mover != "b") reject(rules, "the side to move is w or b");
  const auto counter = [&](const std::string& field) {
    const auto number = whole_number(field);
    if (!number || *number > 100'000) {
      reject(rules, fmt::format("\"{}\" is no count of moves", field));
    }
    return *number;
  };
  const Position position{
      .cells = read_rows(rules.board(), rules.army(), rows),
      .mover = mover == "w" ? light : dark,
      .quiet = counter(fields[4]),
      .just_left = fields[3] == "-" ? no_point : read_point(rules.board(), fields[3]),
      .castling = read_castling(rules, fields[2]),
      .move_number = std::max(1, counter(fields[5]))};
  if (const auto fault = rules.inconsistency(position)) reject(rules, *fault);
  return Chess::tidied(position);
}

std::string write_fen(const Rules& rules, const Position& position) {
  std::string rows;
  for (Point point = 0; point < 64; ++point) {
    if (point > 0 && point % 8 == 0) rows += '/';
    const bool extends_gap =
        position.is_empty(point) && point % 8 != 0 && position.is_empty(point - 1);
    if (extends_gap) {
      ++rows.back();
    } else {
      rows += position.is_empty(point) ? '1' : position.cells[point];
    }
  }
  std::string rights;
  for (int i = 0; i < count_of(chess::castlings); ++i) {
    if ((position.castling >> i & 1) != 0) rights += chess::castlings[i].letter;
  }
  return fmt::format("{} {} {} {} {} {}", rows, position.mover == light ? 'w' : 'b',
                     rights.empty() ? "-" : rights,
                     position.just_left == no_point ? "-" : rules.board().name(position.just_left),
                     position.quiet, position.move_number);
}

}  // namespace boardprint
