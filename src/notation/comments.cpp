#include "notation/comments.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

/// "Ge2e4" or "Rd5": the letter of a color, and then the place.
Pointer read_colored(const Board& board, const std::string& word, bool is_an_arrow) {
  constexpr std::string_view hues = "GRYB";  // in the order of Hue, after the plain one
  const bool has_hue = word[0] >= 'A' && word[0] <= 'Z';
  const std::string place = word.substr(has_hue ? 1 : 0);
  Pointer pointer{};
  if (is_an_arrow) {
    pointer = read_arrow(board, place);
  } else {
    pointer.from = pointer.to = read_point(board, place);
  }
  if (contains(hues, word[0])) pointer.hue = static_cast<Pointer::Hue>(hues.find(word[0]) + 1);
  return pointer;
}

}  // namespace

bool asks_for_a_diagram(std::string_view comment) {
  return comment.find("[#]") != std::string::npos;
}

void annotate(Record& record, const std::string& comment, const Location& where) {
  Moment& moment = record.moments.back();
  moment.wants_diagram = asks_for_a_diagram(comment);
  const Strings parts = split(rewritten(comment, R"((?:\bDiagram\s*)?\[#\])", " "), '[');
  std::string words = parts.front();
  for (const std::string& part : std::span(parts).subspan(1)) {
    const std::size_t end = part.find(']');
    if (!part.starts_with('%') || end == std::string::npos) {
      words += "[" + part;
      continue;
    }
    words += " " + part.substr(end + 1);
    const Strings command = words_of(part.substr(0, end), ",");
    if (command[0] != "%cal" && command[0] != "%csl") continue;
    for (const std::string& word : std::span(command).subspan(1)) {
      try {
        moment.pointers.push_back(read_colored(record.rules->board(), word, command[0] == "%cal"));
      } catch (const Error&) {
        note(record.warnings, {where, fmt::format("\"{}\" in {} is not drawn", word, command[0]),
                               "Write it like [%cal Ge2e4] or [%csl Rd5]."});
      }
    }
  }
  moment.comment = join(words_of(words), " ");
}

}  // namespace boardprint
