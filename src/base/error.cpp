#include "base/error.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/words.hpp"

namespace boardprint {
namespace {

constexpr std::size_t longest_quote = 200;

std::string quote_line(const Location& where) {
  const auto lines = split(where.file->text, '\n');
  if (where.line < 1 || where.line > std::ssize(lines)) return {};
  std::string line = lines[where.line - 1];
  if (line.empty() || line.size() > longest_quote) return {};
  std::replace(line.begin(), line.end(), '\t', ' ');
  std::string quote = fmt::format("{:>5} | {}\n", where.line, line);
  if (where.column > 0) quote += fmt::format("      | {:>{}}\n", '^', where.column);
  return quote;
}

std::string place_of(const Location& where) {
  if (!where.file) return "boardprint";
  std::string place = where.file->path;
  if (where.line > 0) place += fmt::format(":{}", where.line);
  if (where.column > 0) place += fmt::format(":{}", where.column);
  return place;
}

}  // namespace

bool Problem::operator==(const Problem& other) const {
  return where.file == other.where.file && where.line == other.where.line &&
         message == other.message;
}

std::string describe(const Problem& problem, std::string_view severity) {
  std::string text =
      fmt::format("{}: {}: {}\n", place_of(problem.where), severity, problem.message);
  if (problem.where.file) text += quote_line(problem.where);
  if (problem.hint.empty()) return text;
  for (const std::string& line : split(problem.hint, '\n')) text += fmt::format("  {}\n", line);
  return text;
}

Error::Error(std::string message, std::string hint)
    : Error(Location{}, std::move(message), std::move(hint)) {}

Error::Error(Location where, std::string message, std::string hint)
    : Error(Problems{{std::move(where), std::move(message), std::move(hint)}}) {}

Error::Error(Problems problems)
    : std::runtime_error(describe(problems.at(0))), problems_(std::move(problems)) {}

Error Error::placed(const Location& where) const {
  Problems problems = problems_;
  for (Problem& problem : problems) {
    if (!problem.where.file) problem.where = where;
  }
  return Error(std::move(problems));
}

void note(Problems& problems, const Problem& problem) {
  if (std::find(problems.begin(), problems.end(), problem) == problems.end()) {
    problems.push_back(problem);
  }
}

}  // namespace boardprint
