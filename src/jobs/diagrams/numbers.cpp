#include "jobs/diagrams/numbers.hpp"

#include "base/containers.hpp"
#include "base/words.hpp"

namespace boardprint {

std::optional<NumberChoice> NumberChoice::read(const std::string& text) {
  NumberChoice choice;
  for (const std::string& part :
       split(lowercase(text) == "all" ? "1-" : replaced(text, "–", "-"), ',')) {
    const Strings ends = split(part, '-');
    const Run run{whole_number(trimmed(ends.front())).value_or(-1),
                  whole_number(trimmed(ends.back()))};
    if (ends.size() > 2 || run.first < 0 ||
        (run.last ? *run.last < run.first : !trimmed(ends.back()).empty())) {
      return std::nullopt;
    }
    choice.runs_.push_back(run);
  }
  return choice;
}

bool NumberChoice::has(int number) const {
  return any_of(runs_, [&](const Run& run) {
    return number >= run.first && number <= run.last.value_or(number);
  });
}

std::optional<int> NumberChoice::missing_from(int count) const {
  for (const Run& run : runs_) {
    for (const int end : {run.first, run.last.value_or(run.first)}) {
      if (end < 1 || end > count) return end;
    }
  }
  return std::nullopt;
}

std::vector<int> NumberChoice::among(int count) const {
  std::vector<int> numbers;
  std::vector<bool> is_taken(count + 1);
  for (const Run& run : runs_) {
    for (int number = std::max(1, run.first); number <= std::min(count, run.last.value_or(count));
         ++number) {
      if (!is_taken[number]) numbers.push_back(number);
      is_taken[number] = true;
    }
  }
  return numbers;
}

}  // namespace boardprint
