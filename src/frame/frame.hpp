// A drawing as plain data. Layout makes frames, and exporters only replay them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "frame/path.hpp"
#include "frame/style.hpp"
#include "frame/tag.hpp"

namespace boardprint {

struct Shape {
  Path path;
  std::optional<Color> fill;
  std::optional<Stroke> stroke;
  bool has_holes = false;  // wherever its outlines overlap, whichever way they turn
};

struct Glyph {
  unsigned index;
  Spot at;
};

/// Some bytes of text and the glyphs that stand for them, so that a PDF can be searched.
struct Cluster {
  int bytes;
  int glyphs;
};

struct GlyphRun {
  std::shared_ptr<void> font;  // a Cairo scaled font, known as such only to text/ and render/
  Color color;
  std::string text;
  std::vector<Glyph> glyphs;
  std::vector<Cluster> clusters;
  bool right_to_left = false;
};

/// A place that links lead to.
struct Anchor {
  std::string name;
  std::string bookmark;  // none if empty
};

/// An area that leads to an anchor. A book prints that page's number in it.
struct Link {
  Rect area;
  std::string anchor;
  TextStyle style;
  bool is_flush_right = true;
  bool ends_a_sentence = false;
};

struct Frame;
using SharedFrame = std::shared_ptr<const Frame>;

struct Inset {
  SharedFrame frame;
  Transform transform;
  std::optional<Rect> clip;  // in the inner frame's own space
};

struct Frame {
  using Item = std::variant<Shape, GlyphRun, Inset, Anchor, Link>;

  Size size;
  std::vector<Item> items;  // painted, and read aloud, in this order
  SharedTag tag;
  int page_number = 0;  // of a page that is printed out of its turn

  Length width() const { return size.width; }
  Length height() const { return size.height; }

  void fill(Path path, Color color) { paint(std::move(path), color, std::nullopt); }
  void stroke(Path path, const Stroke& pen) { paint(std::move(path), std::nullopt, pen); }
  void paint(Path path, std::optional<Color> color, std::optional<Stroke> pen);

  void place(SharedFrame inner, Spot corner);
  void place(Frame inner, Spot corner);
  void place(Frame inner, const Transform& transform, std::optional<Rect> clip = {});
  /// Places `inner` below all that is there, `gap` further down, and grows to hold it.
  void stack(SharedFrame inner, Length gap = {}, Length indent = {});
  void stack(Frame inner, Length gap = {}, Length indent = {});
};

inline SharedFrame share(Frame frame) { return std::make_shared<const Frame>(std::move(frame)); }

/// The `inner` frame in one of the same size that bears the tag.
SharedFrame tagged(SharedTag tag, SharedFrame inner);
inline SharedFrame tagged(Meaning meaning, SharedFrame inner) {
  return tagged(tag_of(meaning), std::move(inner));
}
inline Frame as_ornament(Frame frame) {
  frame.tag = tag_of(Meaning::ornament);
  return frame;
}
inline Frame as_figure(Frame frame, std::string description) {
  frame.tag = tag_of(Meaning::figure, std::move(description));
  return frame;
}

/// How a printer is asked to turn its sheets.
enum class Flip { unsaid, none, long_edge, short_edge };

struct Document {
  std::string title;
  std::string language;
  std::vector<Frame> pages;
  bool is_for_laser = false;        // pages of bare strokes, best written as plain SVG
  std::vector<std::string> labels;  // for each page, or for none
  Flip flip = Flip::unsaid;
  std::vector<Anchor> outline;  // those with bookmarks, in reading order
};

}  // namespace boardprint
