// What must be done to a TOML file before toml++ may see it.
#pragma once

#include "base/error.hpp"

namespace boardprint {

/// The text without what pasting leaves in it and toml++ refuses: a Markdown fence, no-break spaces
/// between values, and odd characters in comments. A dotted key so long that it would overflow the
/// parser's stack is an error.
std::string fit_for_parser(const std::shared_ptr<const SourceFile>& file);

}  // namespace boardprint
