#include "geometry/length.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "base/containers.hpp"
#include "base/error.hpp"
#include "base/words.hpp"

namespace boardprint {
namespace {

constexpr Length longest = 100'000_mm;

struct Unit {
  std::string_view name;
  Length size;
};

// A name that ends with another stands before it.
constexpr std::array<Unit, 10> units{{{"mm", 1_mm},
                                      {"cm", 10_mm},
                                      {"m", 1000_mm},
                                      {"inches", 72_pt},
                                      {"inch", 72_pt},
                                      {"in", 72_pt},
                                      {"\"", 72_pt},
                                      {"”", 72_pt},
                                      {"″", 72_pt},
                                      {"pt", 1_pt}}};

const Unit* unit_of(std::string_view text) {
  return find_if(units, [&](const Unit& unit) { return text.ends_with(unit.name); });
}

std::optional<double> decimal(const std::string& word) {
  const std::string digits = replaced(word, ",", ".");
  if (digits.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
  double number = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, fault] = std::from_chars(digits.data(), last, number);
  if (fault != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<double> fraction(const std::string& word) {
  const Strings parts = split(word, '/');
  if (parts.size() != 2) return std::nullopt;
  const auto top = whole_number(parts[0]);
  const auto bottom = whole_number(parts[1]);
  if (!top || !bottom || *bottom == 0) return std::nullopt;
  return static_cast<double>(*top) / *bottom;
}

std::optional<double> amount(std::string_view text) {
  const Strings words = words_of(text);
  if (words.size() == 1) return contains(words[0], '/') ? fraction(words[0]) : decimal(words[0]);
  if (words.size() != 2) return std::nullopt;
  const auto whole = whole_number(words[0]);
  const auto part = fraction(words[1]);
  if (!whole || !part) return std::nullopt;
  return *whole + *part;
}

}  // namespace

Length read_length(std::string_view text) {
  const std::string typed = lowercase(join(words_of(text), " "));
  const Unit* unit = unit_of(typed);
  const auto number = amount(typed.substr(0, typed.size() - (unit ? unit->name.size() : 0)));
  if (number && unit == nullptr) {
    throw Error(fmt::format("the length \"{}\" has no unit", text),
                fmt::format("Write {0}mm, {0}cm or {0}in.", typed));
  }
  if (!number) {
    throw Error(fmt::format("\"{}\" is not a length", text),
                "Write a positive number and a unit, such as 20mm, 2.5cm or 3/4in.");
  }
  const Length length = unit->size * *number;
  if (length > longest) {
    throw Error(fmt::format("the length \"{}\" is over 100 m", text), "Check its unit.");
  }
  return length;
}

Length read_positive_length(std::string_view text) {
  const Length length = read_length(text);
  if (length < 0.01_mm) {
    throw Error(fmt::format("the length \"{}\" is nothing at all", text), "Give more than zero.");
  }
  return length;
}

Size read_size(std::string_view text) {
  Strings sides = split(lowercase(replaced(text, "×", "x")), 'x');
  if (sides.size() != 2) {
    throw Error(fmt::format("\"{}\" is not a size", text), "Write it like 200x250mm.");
  }
  for (std::string& side : sides) side = trimmed(side);
  const Unit* unit = unit_of(sides[1]);
  if (unit != nullptr && unit_of(sides[0]) == nullptr) sides[0] += unit->name;
  return {read_positive_length(sides[0]), read_positive_length(sides[1])};
}

std::string in_mm(Length length) {
  return fmt::format("{:g} mm", std::round(length.mm() * 100) / 100);
}

}  // namespace boardprint
