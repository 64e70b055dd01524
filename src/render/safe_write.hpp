// Writes files so that a failure leaves every earlier one whole.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace boardprint {

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Every file is written in full beside its place before any takes that place. Folders are made.
void write_safely(const std::vector<OutputFile>& files);

}  // namespace boardprint
