#include "figures/context.hpp"

#include "base/containers.hpp"
#include "rules/army.hpp"

namespace boardprint {

DrawingContext DrawingContext::themed(const SharedTheme& other) const {
  if (!other || other.get() == theme() || !design.inks.tint) return *this;
  const Palette& palette = palette_of(*other);
  Styling own{other.get(), design.inks, design.type};
  const auto take = [&](std::string_view name, auto& ink, Color color) {
    if (!contains(design.own_inks, name)) ink = color;
  };
  own.inks.ground = palette.ground;
  take("line", own.inks.line, palette.dark);
  take("accent", own.inks.heading, palette.heading);
  take("accent", own.inks.highlight, design.in_color ? palette.main : palette.dark);
  take("shade", own.inks.shade, palette.second);
  take("tint", own.inks.tint, palette.panel);
  take("tint", own.inks.squares, palette.squares);
  for (Side side = 0; side < most_sides; ++side) {
    take(side_names[side], own.inks.sides[side], palette.sides[side]);
  }
  TypeScale& type = own.type;
  for (TextStyle* style : {&type.title, &type.subtitle, &type.heading, &type.subheading, &type.lead,
                           &type.body, &type.caption, &type.label, &type.small, &type.figure}) {
    if (style->color != design.inks.line) style->color = own.inks.heading;
  }
  return {design, setter, is_draft, std::make_shared<const Styling>(std::move(own))};
}

std::optional<TextStyle> DrawingContext::lettering_within(Length size) const {
  TextStyle style = type().figure;
  if (size < std::min(style.size, 7_pt)) return std::nullopt;
  style.size = std::min(style.size, size);
  return style;
}

}  // namespace boardprint
