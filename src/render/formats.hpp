// Frames to the bytes of a file. The same frames always give the same bytes.
#pragma once

#include <string>

#include "frame/frame.hpp"

namespace boardprint {

/// Dated only if SOURCE_DATE_EPOCH is set.
std::string to_pdf(const Document& document);
std::string to_svg(const Frame& page, const std::string& title);
/// For a frame of nothing but strokes.
std::string to_plain_svg(const Frame& strokes);
std::string to_png(const Frame& page, int dots_per_inch);

}  // namespace boardprint
