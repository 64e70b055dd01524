#include "base/text_file.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

#include "base/encoding.hpp"
#include "base/words.hpp"

namespace boardprint {
namespace {

Location whole_of(const std::filesystem::path& path) {
  return {std::make_shared<SourceFile>(SourceFile{path.string(), {}})};
}

std::string with_plain_line_ends(std::string text) {
  constexpr std::string_view byte_order_mark = "\ufeff";
  std::string_view rest = text;
  while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  text.erase(0, text.size() - rest.size());
  // Old DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1a')) text.pop_back();
  if (text.find('\r') != std::string::npos) text = replaced(text, "\r\n", "\n");
  std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path, std::size_t most) {
  std::error_code fault;
  if (is_directory(path, fault)) {
    throw Error(whole_of(path), "this is a folder, not a file", "Name a file inside it.");
  }
  std::ifstream stream(path, std::ios::binary);
  if (!stream) {
    throw Error(whole_of(path), fmt::format("cannot read it: {}", std::strerror(errno)),
                "Check the spelling of the path, and that you may read the file.");
  }
  // A pipe has no size to ask for, and must be counted as it comes.
  const std::size_t known = is_regular_file(path, fault) ? file_size(path, fault) : 0;
  std::string bytes;
  if (known <= most) bytes.reserve(known);
  std::string chunk(32'768, '\0');
  while (std::max(known, bytes.size()) <= most &&
         stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    bytes.append(chunk, 0, stream.gcount());
  }
  if (std::max(known, bytes.size()) > most) {
    throw Error(whole_of(path), fmt::format("the file is over {} MB", most / 1'000'000),
                "Check that this is the file you meant, or split it.");
  }
  return bytes;
}

std::shared_ptr<const SourceFile> source_file(const std::filesystem::path& path, std::string text) {
  if (text.find('\0') != std::string::npos) {
    throw Error(whole_of(path), "this is not a text file", "Save it as plain text, in UTF-8.");
  }
  return std::make_shared<SourceFile>(
      SourceFile{path.string(), with_plain_line_ends(std::move(text))});
}

std::shared_ptr<const SourceFile> read_text_file(const std::filesystem::path& path) {
  return source_file(path, decoded(read_bytes(path, largest_text_file)).text);
}

}  // namespace boardprint
