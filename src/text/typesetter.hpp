// Sets text as frames whose height is a whole number of lines. The same text is shaped only once.
#pragma once

#include <unordered_map>

#include "text/shaper.hpp"

namespace boardprint {

/// The room for some lines, whose first may be indented and whose top right may be taken.
struct Measure {
  Length width;
  Length indent;
  Size cut_out;
};

struct TextLine {
  SharedFrame frame;  // it ends where the text does
  Length space;       // above it, where it opens a paragraph
  bool has_hyphen = false;
};

struct Stretch {
  std::string text;
  bool is_bold = false;
};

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
  /// The same line by line, so that it can be broken across columns. Blank lines only take the
  /// room.
  std::vector<TextLine> lines(std::string_view markdown, std::string_view run_in,
                              const TextStyle& style, const Measure& measure, Align align,
                              bool are_blank);

  /// Plain text of which some stretches are bold, line by line.
  std::vector<Frame> stretches(const std::vector<Stretch>& parts, const TextStyle& style,
                               Length width);

  /// Markdown in lines of much the same length.
  SharedFrame balanced(std::string_view markdown, const TextStyle& style, Length width,
                       Align align = Align::center);

  bool breaks_a_word(std::string_view text, const TextStyle& style, Length width);

  /// Puts a short label in `frame` with the middle of its capitals level with `at`.
  void label(Frame& frame, std::string_view text, const TextStyle& style, Spot at,
             Align align = Align::center);

  /// The contours of one character about its own middle, on a body of 100 pt.
  const std::vector<Path>& contours(const std::string& character, const std::string& family);

 private:
  struct ShapedParagraph {
    ShapedText text;
    std::string bullet;
  };

  const std::vector<ShapedParagraph>& shaped(std::string_view markdown, std::string_view run_in,
                                             const TextStyle& style);

  Shaper shaper_;
  std::unordered_map<std::string, std::vector<ShapedParagraph>> shaped_;
  std::unordered_map<std::string, SharedFrame> set_;
  std::unordered_map<std::string, std::vector<Path>> contours_;
};

}  // namespace boardprint
