#include "cli/shorthand.hpp"

#include "base/containers.hpp"

namespace boardprint {
namespace {

bool is_a_record(const std::filesystem::path& name) {
  return contains(Strings{".fen", ".epd", ".pgn", ".pdn", ".sgf"},
                  lowercase(name.extension().string()));
}

/// Where a file is expected, and one of that name would come first.
bool means_a_game(const Library& library, const std::string& word) {
  if (lowercase(word).ends_with(".toml")) return true;
  std::error_code ignored;
  return !word.starts_with('-') && word.find_first_of("./") == std::string::npos &&
         !std::filesystem::exists(word, ignored) && faults_as_game(library, word).empty();
}

}  // namespace

Problems faults_as_game(const Library& library, const std::string& name) {
  Problems faults;
  collecting(faults, [&] { library.find_layout(name); });
  return faults;
}

Strings in_full(const Library& library, Strings arguments) {
  if (arguments.empty()) return {"--help"};
  const std::string first = arguments.front();
  if (first == "help") {
    return arguments.size() > 1 ? Strings{arguments[1], "--help"} : Strings{"--help"};
  }
  if (first == "version") arguments.front() = "--version";
  if (first == "print") arguments.erase(arguments.begin());
  if (!first.starts_with('-') && is_a_record(first)) arguments.insert(arguments.begin(), "diagram");
  if (first == "diagram" && arguments.size() > 1 && means_a_game(library, arguments[1])) {
    arguments.insert(arguments.begin() + 1, "--game");
  }
  return arguments;
}

}  // namespace boardprint
