// Walks through a file's text, and can say where it is.
#pragma once

#include <algorithm>
#include <string_view>

#include <tuple>
#include "base/containers.hpp"
#include "base/error.hpp"

namespace boardprint {

class Cursor {
 public:
  explicit Cursor(std::shared_ptr<const SourceFile> file)
      : file_(std::move(file)), text_(file_->text) {}

  bool is_at_end() const { return offset_ == text_.size(); }
  bool is_at_line_start() const { return offset_ == 0 || text_[offset_ - 1] == '\n'; }
  std::size_t offset() const { return offset_; }
  char peek() const { return text_[offset_]; }
  std::string_view rest() const { return text_.substr(offset_); }

  std::string_view skip(std::size_t count) {
    const std::string_view skipped = rest().substr(0, count);
    offset_ += skipped.size();
    return skipped;
  }
  bool take(std::string_view wanted) {
    return rest().starts_with(wanted) && !skip(wanted.size()).empty();
  }
  template <class Test>
  std::string_view take_if(Test test) {
    const std::string_view ahead = rest();
    return skip(std::find_if_not(ahead.begin(), ahead.end(), test) - ahead.begin());
  }
  std::string_view take_until(std::string_view stops) {
    return take_if([&](char letter) { return !contains(stops, letter); });
  }
  /// The same, but a no-break space stops it too, as in text that was copied from a web page.
  std::string_view take_word(std::string_view stops) {
    const std::string_view ahead = rest();
    std::size_t end = 0;
    while (end < ahead.size() && !contains(stops, ahead[end]) &&
           !ahead.substr(end).starts_with("\u00a0"))
      ++end;
    return skip(end);
  }
  std::string_view take_while(std::string_view letters) {
    return take_if([&](char letter) { return contains(letters, letter); });
  }
  void skip_space() {
    do {
      take_while(" \t\n\v\f");
    } while (take("\u00a0") || take("\ufeff"));
  }

  Location place() { return place_of(offset_); }
  /// Cheap when asked in the order of the text, since it counts on from the last answer.
  Location place_of(std::size_t offset) {
    if (offset < counted_) std::tie(counted_, line_, column_) = std::tuple{0, 1, 1};
    for (const char letter : text_.substr(counted_, offset - counted_)) {
      if (letter == '\n') std::tie(line_, column_) = std::pair{line_ + 1, 0};
      if ((letter & 0xc0) != 0x80) ++column_;
    }
    counted_ = offset;
    return {file_, line_, column_};
  }

 private:
  std::shared_ptr<const SourceFile> file_;
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t counted_ = 0;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace boardprint
