// One page as PNG, marked with its resolution so that it too prints at true size.
#include <fmt/core.h>
#include <zlib.h>

#include <cstdint>

#include "base/error.hpp"
#include "render/formats.hpp"
#include "render/replay.hpp"

namespace boardprint {
namespace {

constexpr double most_pixels = 150e6;

std::string big_endian(std::uint64_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string resolution_chunk(int dots_per_inch) {
  const std::string per_meter = big_endian(std::lround(dots_per_inch / 0.0254));
  const std::string body = "pHYs" + per_meter + per_meter + '\1';
  const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(body.size() - 4) + body + big_endian(sum);
}

}  // namespace

std::string to_png(const Frame& page, int dots_per_inch) {
  const double width = std::round(page.width().inches() * dots_per_inch);
  const double height = std::round(page.height().inches() * dots_per_inch);
  if (width * height > most_pixels) {
    throw Error(fmt::format("a PNG of {} by {} pixels is too large", width, height),
                "Use a lower --dpi, or PDF or SVG.");
  }
  const CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width),
                                                        static_cast<int>(height)),
                             cairo_surface_destroy);
  Frame sheet;
  sheet.fill(Path::rectangle(Rect::at({}, page.size).inset(-10_mm)), white);
  sheet.place(page, Spot{});
  replay(sheet, surface.get(), dots_per_inch / 72.0);

  std::string png;
  check(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &png));
  constexpr std::size_t end_of_header = 33;
  return png.insert(end_of_header, resolution_chunk(dots_per_inch));
}

}  // namespace boardprint
