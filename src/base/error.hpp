// Everything that can go wrong for a user is an Error: what, where, and the cure.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace boardprint {

struct SourceFile {
  std::string path;
  std::string text;  // UTF-8, with plain line ends
};

struct Location {
  std::shared_ptr<const SourceFile> file;
  int line = 0;
  int column = 0;

  std::string_view line_text() const;
};

struct Problem {
  Location where;
  std::string message;
  std::string hint;

  bool is_past_a_limit = false;  // it was costly to find, and is not worth finding again

  bool operator==(const Problem& other) const;
};

using Problems = std::vector<Problem>;

/// The problem as a compiler would put it: place, message, the line quoted, the hint.
std::string describe(const Problem& problem, std::string_view severity = "error");

/// A hint that shows a line as it should be; none if the line is too long to be worth showing.
std::string should_read(std::string_view line);

class Error : public std::runtime_error {
 public:
  explicit Error(std::string message, std::string hint = {});
  Error(Location where, std::string message, std::string hint = {});
  explicit Error(Problems problems);

  const Problems& problems() const { return problems_; }
  /// The same error, with `where` given to each problem that has no place yet.
  Error placed(const Location& where) const;

 private:
  Problems problems_;
};

/// Runs `work`, and blames `where` for any error that does not know its own place.
template <class Work>
auto blaming(const Location& where, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.placed(where);
  }
}

/// Of one file: by their lines.
void put_in_order(Problems& problems);

/// More than this from one file would help nobody.
constexpr std::size_t most_problems = 100;

/// Adds `problem` unless it is there already, as when several variants share one fault.
void note(Problems& problems, const Problem& problem);

/// Runs `work` and notes its errors, so that one fault does not hide the next.
template <class Work>
void collecting(Problems& problems, Work&& work) {
  try {
    work();
  } catch (const Error& error) {
    for (const Problem& problem : error.problems()) note(problems, problem);
  }
}

}  // namespace boardprint
