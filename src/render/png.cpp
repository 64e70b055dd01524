// One page as PNG, marked with its resolution so that it too prints at true size.
#include <fmt/core.h>
#include <png.h>

#include <bit>

#include "base/error.hpp"
#include "render/formats.hpp"
#include "render/replay.hpp"

namespace boardprint {
namespace {

constexpr double most_pixels = 150e6;

struct PngWriter {
  PngWriter() = default;
  PngWriter(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png, &info); }

  [[noreturn]] static void fail(png_structp /*png*/, png_const_charp message) {
    throw Error(fmt::format("cannot make the PNG: {}", message), "Try a lower --dpi.");
  }

  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info = png_create_info_struct(png);
};

/// Cairo's own writer cannot state a resolution.
std::string encoded(cairo_surface_t* image, int dots_per_inch) {
  std::string bytes;
  const PngWriter writer;
  const auto write = [](png_structp png, png_bytep data, std::size_t length) {
    append_bytes(png_get_io_ptr(png), data, static_cast<unsigned>(length));
  };
  png_set_write_fn(writer.png, &bytes, write, [](png_structp /*png*/) {});
  const int height = cairo_image_surface_get_height(image);
  png_set_IHDR(writer.png, writer.info, cairo_image_surface_get_width(image), height, 8,
               PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  const auto per_meter = static_cast<png_uint_32>(std::lround(dots_per_inch / 0.0254));
  png_set_pHYs(writer.png, writer.info, per_meter, per_meter, PNG_RESOLUTION_METER);

  cairo_surface_flush(image);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(image);
  std::vector<png_bytep> rows(height);
  for (int row = 0; row < height; ++row) {
    rows[row] = cairo_image_surface_get_data(image) + row * stride;
  }
  png_set_rows(writer.png, writer.info, rows.data());
  // Each pixel is one word, in the machine's own order of bytes.
  png_write_png(writer.png, writer.info,
                std::endian::native == std::endian::little
                    ? PNG_TRANSFORM_BGR | PNG_TRANSFORM_STRIP_FILLER_AFTER
                    : PNG_TRANSFORM_STRIP_FILLER_BEFORE,
                nullptr);
  return bytes;
}

}  // namespace

std::string to_png(const Frame& page, int dots_per_inch) {
  const double width = std::max(1.0, std::round(page.width().inches() * dots_per_inch));
  const double height = std::max(1.0, std::round(page.height().inches() * dots_per_inch));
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
  return encoded(surface.get(), dots_per_inch);
}

}  // namespace boardprint
