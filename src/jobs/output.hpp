// Where a finished document goes, and in what format.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

#include "frame/frame.hpp"

namespace boardprint {

enum class Format { pdf, svg, png };

struct OutputRequest {
  std::optional<Format> format;  // else by the extension of `path`, else PDF
  std::string path;              // a file, a folder, "-", or empty for out/
  int dots_per_inch = 150;
};

/// Returns the files written, which is none if the document went to `standard_output`.
std::vector<std::filesystem::path> deliver(const Document& document, const std::string& stem,
                                           const OutputRequest& request,
                                           std::ostream& standard_output);

}  // namespace boardprint
