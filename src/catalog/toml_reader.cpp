#include "catalog/toml_reader.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/containers.hpp"
#include "base/text_file.hpp"

namespace boardprint {
namespace {

constexpr int deepest_nesting = 32;
constexpr std::size_t most_keys_in_a_table = 1000;

/// Walks the text outside strings and comments. It refuses the deep nesting that would overflow the
/// parser's stack, names curly quotes, and makes no-break spaces plain.
class Scanner {
 public:
  explicit Scanner(std::shared_ptr<const SourceFile> file)
      : file_(std::move(file)), rest_(file_->text) {}

  std::string cleaned() {
    while (!rest_.empty()) {
      if (rest_.starts_with("\u00a0")) {
        rest_.remove_prefix(2);
        clean_ += ' ';
      } else if (rest_[0] == '#') {
        keep(rest_.find('\n'));
      } else if (rest_[0] == '"' || rest_[0] == '\'') {
        keep_string();
      } else {
        weigh(rest_[0]);
        keep(1);
      }
    }
    return std::move(clean_);
  }

 private:
  void keep(std::size_t count) {
    clean_ += rest_.substr(0, count);
    rest_.remove_prefix(std::min(count, rest_.size()));
  }

  void keep_string() {
    const std::string triple(3, rest_[0]);
    const std::string quote = rest_.starts_with(triple) ? triple : triple.substr(0, 1);
    keep(quote.size());
    while (!rest_.empty() && !rest_.starts_with(quote) && (quote == triple || rest_[0] != '\n')) {
      keep(rest_[0] == '\\' && quote[0] == '"' ? 2 : 1);
    }
    keep(quote == triple ? rest_.find_first_not_of(quote[0]) : 1);
  }

  void weigh(char letter) {
    if (letter == '[' || letter == '{') ++brackets_;
    if (letter == ']' || letter == '}') brackets_ = std::max(0, brackets_ - 1);
    if (letter == '.') ++dots_;
    if (letter == '\n' || letter == ',' || letter == '=') dots_ = 0;
    if (std::max(brackets_, dots_) > deepest_nesting) {
      fail(fmt::format("tables and lists nest more than {} deep", deepest_nesting),
           "Look for a missing quote or bracket.");
    }
    for (const char* curly : {"“", "”", "‘", "’", "„"}) {
      if (rest_.starts_with(curly)) {
        fail(fmt::format("this curly quote {} cannot enclose a value", curly),
             "Type straight quotes (\") instead, and turn off smart quotes in your editor.");
      }
    }
  }

  [[noreturn]] void fail(std::string message, std::string hint) const {
    const auto line = std::count(clean_.begin(), clean_.end(), '\n') + 1;
    const std::size_t column = clean_.size() - (clean_.rfind('\n') + 1) + 1;
    throw Error({file_, static_cast<int>(line), static_cast<int>(column)}, std::move(message),
                std::move(hint));
  }

  std::shared_ptr<const SourceFile> file_;
  std::string_view rest_;
  std::string clean_;
  int brackets_ = 0;
  int dots_ = 0;
};

Location located(const std::shared_ptr<const SourceFile>& file, toml::source_position position) {
  return {file, static_cast<int>(position.line), static_cast<int>(position.column)};
}

Value convert(const toml::node& node, const std::string& key, const Location& where) {
  Value value{.key = key, .where = where};
  if (const auto* table = node.as_table()) {
    if (table->size() > most_keys_in_a_table) {
      value.fail(fmt::format("a table has more than {} keys", most_keys_in_a_table),
                 "Check that this is the file you meant.");
    }
    for (const auto& [name, child] : *table) {
      value.children.push_back(
          convert(child, std::string(name.str()), located(where.file, name.source().begin)));
    }
    std::sort(value.children.begin(), value.children.end(), [](const Value& a, const Value& b) {
      return std::tie(a.where.line, a.where.column) < std::tie(b.where.line, b.where.column);
    });
  } else if (const auto* list = node.as_array()) {
    value.kind = Value::Kind::list;
    for (const toml::node& item : *list) {
      value.children.push_back(convert(item, key, located(where.file, item.source().begin)));
    }
  } else if (const auto* text = node.as_string()) {
    value.kind = Value::Kind::text;
    value.characters = text->get();
  } else if (const auto* flag = node.as_boolean()) {
    value.kind = Value::Kind::flag;
    value.truth = flag->get();
  } else if (node.is_number()) {
    value.kind = Value::Kind::number;
    value.amount = node.value_or(std::numeric_limits<double>::infinity());
  } else {
    value.fail(fmt::format("\"{}\" is a date or a time", key), "Put it in quotes.");
  }
  return value;
}

}  // namespace

Value parse_toml(const std::shared_ptr<const SourceFile>& file) {
  const std::string text = Scanner(file).cleaned();
  try {
    return convert(toml::parse(text), "", {file, 1, 0});
  } catch (const toml::parse_error& error) {
    throw Error(located(file, error.source().begin),
                replaced(error.description(), "Error while parsing", "cannot read this"),
                "Each line is key = value, with text in straight quotes, or a [heading].");
  }
}

Value read_toml(const std::filesystem::path& path) { return parse_toml(read_text_file(path)); }

}  // namespace boardprint
