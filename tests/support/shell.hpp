// Runs boardprint and other programs, in a folder that is removed afterwards.
#pragma once

#include <filesystem>

#include "base/words.hpp"

namespace boardprint::test {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// The command line, within this process.
Ran run(const Strings& arguments);

class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  std::string operator/(const std::string& name) const { return (folder_ / name).string(); }
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;
  Strings files() const;
  /// Runs a shell command here, with the built program on the path as boardprint.
  Ran shell(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace boardprint::test
