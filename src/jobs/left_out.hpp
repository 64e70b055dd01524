// One broken layout in a user's own folder is no reason to do without the other games.
#pragma once

#include <filesystem>

#include "base/error.hpp"

namespace boardprint {

/// The warning for a layout that is left out for this `fault`.
inline Problem left_out(const std::filesystem::path& file, Problem fault) {
  if (!fault.where.file) fault.where.file = std::make_shared<SourceFile>(SourceFile{file.string()});
  fault.message = "this game is left out: " + fault.message;
  return fault;
}

}  // namespace boardprint
