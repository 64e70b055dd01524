#include "support/measure.hpp"

#include <fmt/core.h>

#include <sstream>

#include "frame/path.hpp"

namespace boardprint::test {
namespace {

std::istringstream attribute(const std::string& tag, const std::string& name) {
  return std::istringstream(tag.substr(tag.find(" " + name + "=\"") + name.size() + 3));
}

double number(const std::string& tag, const std::string& name) {
  double value = 0;
  attribute(tag, name) >> value;
  return value;
}

std::string output_of(const Scratch& scratch, const std::string& command) {
  const Ran ran = scratch.shell(command);
  if (ran.status != 0) throw std::runtime_error(command + ": " + ran.err);
  return ran.out;
}

}  // namespace

std::vector<DrawnLine> lines_in(const Scratch& scratch, const std::string& pdf, int page) {
  std::vector<DrawnLine> lines;
  Transform transform;
  Length width;
  Spot pen;
  bool is_stroke = false;
  for (const std::string& text :
       split(output_of(scratch, fmt::format("mutool draw -F trace {} {}", pdf, page)), '\n')) {
    const std::string tag = trimmed(text);
    if (tag.starts_with("<stroke_path")) {
      double x = 0;
      double y = 0;
      attribute(tag, "transform") >> transform.xx >> transform.yx >> transform.xy >> transform.yy >>
          x >> y;
      transform.shift = {Length::from_pt(x), Length::from_pt(y)};
      width = Length::from_pt(number(tag, "linewidth") * std::hypot(transform.xx, transform.yx));
      is_stroke = true;
    } else if (tag.starts_with("</stroke_path")) {
      is_stroke = false;
    } else if (is_stroke && (tag.starts_with("<moveto") || tag.starts_with("<lineto"))) {
      const Spot to =
          transform({Length::from_pt(number(tag, "x")), Length::from_pt(number(tag, "y"))});
      if (tag.starts_with("<lineto")) lines.push_back({pen, to, width});
      pen = to;
    }
  }
  return lines;
}

std::vector<Ink> ink_in(const Scratch& scratch, const std::string& pdf) {
  constexpr Length pixel = 0.25_mm;
  std::istringstream pictures(output_of(scratch, "mutool draw -q -F pgm -r 101.6 -o - " + pdf));
  std::vector<Ink> pages;
  std::string magic;
  for (int columns = 0, rows = 0, depth = 0; pictures >> magic >> columns >> rows >> depth;) {
    pictures.get();
    const Size page{pixel * columns, pixel * rows};
    Rect box{page.width, page.height, {}, {}};
    std::string row(columns, '\0');
    for (int y = 0; y < rows && pictures.read(row.data(), columns); ++y) {
      const std::size_t first = row.find_first_not_of('\xff');
      if (first == std::string::npos) continue;
      const auto end = static_cast<double>(row.find_last_not_of('\xff') + 1);
      box = {std::min(box.left, pixel * static_cast<double>(first)), std::min(box.top, pixel * y),
             std::max(box.right, pixel * end), pixel * (y + 1)};
    }
    pages.push_back({page, box});
  }
  return pages;
}

}  // namespace boardprint::test
