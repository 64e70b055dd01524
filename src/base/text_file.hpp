// Reads a text file however it was saved, so that nothing after this sees an encoding.
#pragma once

#include <filesystem>

#include "base/error.hpp"

namespace boardprint {

constexpr std::size_t largest_text_file = 2'000'000;

std::string read_bytes(const std::filesystem::path& path, std::size_t most);
/// From UTF-8 with any line ends.
std::shared_ptr<const SourceFile> source_file(const std::filesystem::path& path, std::string text);
std::shared_ptr<const SourceFile> read_text_file(const std::filesystem::path& path);

}  // namespace boardprint
