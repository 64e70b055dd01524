// A text file that may not say what its encoding is.
#pragma once

#include <filesystem>

#include "jobs/console.hpp"

namespace boardprint {

/// "-" is standard input.
inline std::filesystem::path input_path(const std::string& typed) {
  return typed == "-" ? "/dev/stdin" : typed;
}

/// `encoding` is as --encoding gives it; without that, the one that the bytes have `stated` is
/// used. Any guess is owned up to, since it may spoil a name or cost a move.
std::shared_ptr<const SourceFile> decoded_file(const std::string& name, std::string bytes,
                                               const std::string& encoding,
                                               const std::string& stated, Console& console);

}  // namespace boardprint
