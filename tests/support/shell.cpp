#include "support/shell.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

#include "base/containers.hpp"
#include "cli/cli.hpp"
#include "support/games.hpp"

namespace boardprint::test {

namespace fs = std::filesystem;

Ran run(const Strings& arguments) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_command_line(library(), arguments, out, err);
  return {status, out.str(), err.str()};
}

Scratch::Scratch() {
  std::string pattern = (fs::temp_directory_path() / "boardprint-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return *this / name;
}

std::string Scratch::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return bytes.str();
}

Strings Scratch::files() const {
  Strings names;
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder_).string());
  }
  return sorted_set(names);
}

Ran Scratch::shell(const std::string& command) const {
  const Scratch streams;
  const std::string line =
      fmt::format("cd '{}' && PATH='{}':\"$PATH\":/usr/games && ({}) >'{}' 2>'{}'",
                  folder_.string(), fs::path(BOARDPRINT_PROGRAM).parent_path().string(), command,
                  streams / "out", streams / "err");
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}

}  // namespace boardprint::test
