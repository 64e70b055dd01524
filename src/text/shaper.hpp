// Turns one paragraph into lines of positioned glyphs.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "frame/frame.hpp"
#include "text/fonts.hpp"
#include "text/markdown.hpp"

namespace boardprint {

enum class Align { left, center, right };

/// How much of a line's spare room goes before it.
inline double share_before(Align align) {
  return align == Align::left ? 0 : (align == Align::right ? 1 : 0.5);
}

/// How far below the top of its line the baseline lies, as a share of the leading.
constexpr double baseline_share = 0.75;

struct MissingGlyph : Error {
  MissingGlyph(char32_t code, const std::string& text);

  std::string character;
};

class Shaper {
 public:
  /// Without a width, one line as wide as its text. A missing font or glyph is an error.
  Frame shape(const Paragraph& paragraph, const TextStyle& style, std::optional<Length> width,
              Align align);
  /// The contours of some text, for a figure to fill and stroke as it likes.
  std::vector<Path> contours(const std::string& text, const TextStyle& style);

 private:
  Fonts fonts_;
};

}  // namespace boardprint
