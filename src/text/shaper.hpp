// Turns one paragraph into lines of positioned glyphs.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "frame/frame.hpp"
#include "text/fonts.hpp"
#include "text/line_breaks.hpp"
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

struct SetLine {
  Frame frame;
  bool has_hyphen;
};

/// A paragraph that is ready to be cut into lines of any width.
class ShapedText {
 public:
  class Glyphs;
  explicit ShapedText(std::shared_ptr<const Glyphs> glyphs) : glyphs_(std::move(glyphs)) {}

  /// Each frame ends where its text does, or would if it ran from the left. Blank ones only take
  /// the room.
  std::vector<SetLine> lines(const LineWidths& widths, Align align, bool are_blank = false) const;
  Frame in_one_line() const;

 private:
  std::shared_ptr<const Glyphs> glyphs_;
};

class Shaper {
 public:
  /// A missing font or glyph is an error. The result must not outlive the shaper.
  ShapedText shape(const Paragraph& paragraph, const TextStyle& style);

 private:
  Fonts fonts_;
};

}  // namespace boardprint
