// What every figure is drawn with.
#pragma once

#include "catalog/template/template.hpp"
#include "catalog/theme/theme.hpp"
#include "text/typesetter.hpp"

namespace boardprint {

/// A template's inks and type, as a theme changes them.
struct Styling {
  const Theme* theme;
  Inks inks;
  TypeScale type;
};

struct DrawingContext {
  const Template& design;
  Typesetter& setter;

  /// Pictures and lines of text then take their room and stay blank, which makes it cheap to try a
  /// page several ways.
  bool is_draft = false;
  std::shared_ptr<const Styling> styling;

  DrawingContext draft() const { return {design, setter, true, styling}; }
  /// Unchanged if there is no theme, or if the template is for photocopying.
  DrawingContext themed(const SharedTheme& other) const;
  DrawingContext unthemed() const { return {design, setter, is_draft}; }

  const Theme* theme() const { return styling ? styling->theme : nullptr; }
  const Palette& palette_of(const Theme& any) const {
    return design.in_color ? any.color : any.plain;
  }
  const Inks& inks() const { return styling ? styling->inks : design.inks; }
  const TypeScale& type() const { return styling ? styling->type : design.type; }
  /// The type of pictures, no larger than `size`. None if that is too small to read.
  std::optional<TextStyle> lettering_within(Length size) const;
  Stroke pen(Length width = fine_line) const { return {width, inks().line}; }
};

}  // namespace boardprint
