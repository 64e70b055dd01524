// Fills {pieces.goose} and its like into a layout's words, so that text and rules share one number.
#pragma once

#include <map>

#include "catalog/value.hpp"
#include "rules/rules.hpp"

namespace boardprint {

class Placeholders {
 public:
  Placeholders(const Value& layout, const Rules& rules);

  /// {points} gives "thirty-three", {Points} "Thirty-three" and {#points} "33". "{{" is a brace.
  std::string fill(const Value& text) const;
  /// Empty if the table has no such key.
  std::string fill(const Value& table, std::string_view key) const;

 private:
  std::string fill_untrimmed(const Value& text) const;
  std::string lookup(std::string name) const;

  std::map<std::string, int> numbers_;
  std::map<std::string, std::string> words_;
};

}  // namespace boardprint
