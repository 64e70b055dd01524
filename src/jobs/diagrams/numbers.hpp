// A choice among numbered things, as an option gives it: "3", "1-6,9", "10-" or "all".
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace boardprint {

class NumberChoice {
 public:
  /// None if the text is no such choice.
  static std::optional<NumberChoice> read(const std::string& text);

  bool has(int number) const;
  /// A number that was asked for by name, though the things run only from 1 to `count`.
  std::optional<int> missing_from(int count) const;
  /// Those of them that there are, in the order asked for.
  std::vector<int> among(int count) const;

 private:
  struct Run {
    int first;
    std::optional<int> last;
  };
  std::vector<Run> runs_;
};

}  // namespace boardprint
