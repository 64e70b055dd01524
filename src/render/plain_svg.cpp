// SVG for machines: millimeters, one path for each stroke of the frame, and nothing else.
#include <fmt/core.h>

#include "render/formats.hpp"

namespace boardprint {
namespace {

std::string number(Length length) {
  return fmt::format("{:.3f}", std::round(length.mm() * 1000) / 1000 + 0.0);
}
std::string pair(Spot spot) { return number(spot.x) + " " + number(spot.y); }

std::string path_data(const Path& path) {
  std::string data;
  for (const auto& [verb, to, controls] : path.commands()) {
    if (!data.empty()) data += ' ';
    switch (verb) {
      case Path::Verb::move: data += "M " + pair(to); break;
      case Path::Verb::line: data += "L " + pair(to); break;
      case Path::Verb::curve:
        data += fmt::format("C {} {} {}", pair(controls[0]), pair(controls[1]), pair(to));
        break;
      case Path::Verb::close: data += 'Z';
    }
  }
  return data;
}

}  // namespace

std::string to_plain_svg(const Frame& strokes) {
  std::string svg = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}mm\" height=\"{1}mm\" viewBox=\"0 0 "
      "{0} {1}\">\n",
      number(strokes.width()), number(strokes.height()));
  for (const Frame::Item& item : strokes.items) {
    const auto& shape = std::get<Shape>(item);
    const Stroke& pen = shape.stroke.value();
    svg += fmt::format("<path fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" d=\"{}\"/>\n",
                       pen.color.hex(), number(pen.width), path_data(shape.path));
  }
  return svg + "</svg>\n";
}

}  // namespace boardprint
