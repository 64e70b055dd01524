// Sets text as frames whose height is a whole number of lines. The same text is shaped only once.
#pragma once

#include <unordered_map>

#include "text/shaper.hpp"

namespace boardprint {

class Typesetter {
 public:
  /// One line of plain text, as wide as it needs.
  SharedFrame line(std::string_view text, const TextStyle& style);
  /// Plain text, wrapped. Empty text has no height.
  SharedFrame plain(std::string_view text, const TextStyle& style, Length width,
                    Align align = Align::left);
  /// Markdown, wrapped, after an optional run-in heading in bold.
  SharedFrame prose(std::string_view markdown, const TextStyle& style, Length width,
                    Align align = Align::left, std::string_view run_in = {});
  /// Markdown in lines of much the same length.
  SharedFrame balanced(std::string_view markdown, const TextStyle& style, Length width,
                       Align align = Align::center);

  /// Puts a short label in `frame` with the middle of its capitals level with `at`.
  void label(Frame& frame, std::string_view text, const TextStyle& style, Spot at,
             Align align = Align::center);

  /// The contours of one character about its own middle, on a body of 100 pt.
  const std::vector<Path>& contours(const std::string& character, const std::string& family);

 private:
  SharedFrame set_prose(std::string_view markdown, const TextStyle& style, Length width,
                        Align align, std::string_view run_in);
  SharedFrame shaped(const Paragraph& paragraph, const TextStyle& style,
                     std::optional<Length> width, Align align);

  Shaper shaper_;
  std::unordered_map<std::string, SharedFrame> set_;
  std::unordered_map<std::string, std::vector<Path>> contours_;
};

}  // namespace boardprint
