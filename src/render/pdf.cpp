// Cairo draws the pages, and libqpdf adds the settings that Cairo cannot write.
#include <cairo-pdf.h>
#include <fmt/chrono.h>

#include <cstdlib>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "render/formats.hpp"
#include "render/replay.hpp"

namespace boardprint {
namespace {

using Object = QPDFObjectHandle;

std::string drawn_by_cairo(const Document& document) {
  std::string bytes;
  const CairoSurface surface(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1),
                             cairo_surface_destroy);
  for (const Frame& page : document.pages) {
    cairo_pdf_surface_set_size(surface.get(), page.width().pt(), page.height().pt());
    replay(page, surface.get());
    cairo_surface_show_page(surface.get());
  }
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  return bytes;
}

Object information(const Document& document) {
  Object info = Object::newDictionary();
  info.replaceKey("/Title", Object::newUnicodeString(document.title));
  info.replaceKey("/Creator", Object::newString("boardprint"));
  constexpr long long end_of_year_9999 = 253'402'300'799;
  const char* epoch = std::getenv("SOURCE_DATE_EPOCH");
  if (epoch == nullptr || *epoch == '\0') return info;
  const std::time_t time = std::clamp(std::strtoll(epoch, nullptr, 10), 0LL, end_of_year_9999);
  info.replaceKey("/CreationDate",
                  Object::newString(fmt::format("D:{:%Y%m%d%H%M%S}Z", fmt::gmtime(time))));
  return info;
}

}  // namespace

std::string to_pdf(const Document& document) {
  const std::string drawn = drawn_by_cairo(document);
  QPDF pdf;
  pdf.processMemoryFile("the drawn pages", drawn.data(), drawn.size());
  pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(information(document)));
  pdf.getRoot().replaceKey("/Lang", Object::newUnicodeString(document.language));
  pdf.getRoot().replaceKey("/ViewerPreferences",
                           Object::parse("<< /PrintScaling /None /DisplayDocTitle true >>"));
  // Cairo declares a transparency group on every page. Nothing needs one, and print shops object.
  for (Object page : pdf.getAllPages()) page.removeKey("/Group");

  QPDFWriter writer(pdf);
  writer.setOutputMemory();
  writer.setDeterministicID(true);
  writer.setMinimumPDFVersion("1.6");  // the first to know PrintScaling
  writer.setObjectStreamMode(qpdf_o_generate);
  writer.setDecodeLevel(qpdf_dl_none);
  writer.write();
  const std::shared_ptr<Buffer> buffer = writer.getBufferSharedPointer();
  return {reinterpret_cast<const char*>(buffer->getBuffer()), buffer->getSize()};
}

}  // namespace boardprint
