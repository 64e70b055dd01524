// Writes files so that a failure leaves every earlier one whole.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace boardprint {

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Fails if `path` is one of the `inputs`, by whatever name or link.
void refuse_if_input(const std::filesystem::path& path,
                     std::span<const std::filesystem::path> inputs);

/// Every file is written in full beside its place before any takes that place. Folders are made.
/// None may be among the `inputs`.
void write_safely(const std::vector<OutputFile>& files,
                  std::span<const std::filesystem::path> inputs = {});

/// "-", /dev/stdout, or any other way there.
bool is_standard_output(const std::filesystem::path& path);

}  // namespace boardprint
