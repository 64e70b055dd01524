// Reads a text file however it was saved, so that nothing after this sees an encoding.
#pragma once

#include <filesystem>
#include <memory>

#include "base/error.hpp"

namespace boardprint {

constexpr std::size_t largest_text_file = 2'000'000;

/// UTF-8 with plain line ends, from UTF-8, UTF-16 or Windows Latin-1 with any line ends.
std::string decoded(std::string bytes);

std::shared_ptr<const SourceFile> read_text_file(const std::filesystem::path& path);

}  // namespace boardprint
