// Finds layouts and templates by the names that people type.
#pragma once

#include <filesystem>
#include <vector>

#include "base/words.hpp"

namespace boardprint {

class Library {
 public:
  /// `root` holds the folders layouts and templates.
  explicit Library(std::filesystem::path root) : root_(std::move(root)) {}
  /// The one that was built or installed with this program.
  static Library beside_program();

  std::vector<std::filesystem::path> layouts() const;
  /// By id, name or other name, in any case or spacing; or by path.
  std::filesystem::path find_layout(const std::string& name) const;
  std::filesystem::path find_template(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace boardprint
