#include "base/text_file.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/words.hpp"

namespace boardprint {
namespace {

const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.size() >= 2 && bytes[1] == '\0') return "UTF-16LE";
  if (bytes.size() >= 2 && bytes[0] == '\0') return "UTF-16BE";
  const bool is_utf8 = g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != 0;
  return is_utf8 ? nullptr : "WINDOWS-1252";
}

}  // namespace

std::string decoded(std::string bytes) {
  if (const char* encoding = encoding_of(bytes)) {
    gsize size = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_convert(bytes.data(), std::ssize(bytes), "UTF-8", encoding, nullptr, &size, nullptr),
        g_free);
    if (!text || std::strlen(text.get()) != size) {
      throw Error("this is not a text file", "Save it as plain text, in UTF-8.");
    }
    bytes.assign(text.get(), size);
  }
  constexpr std::string_view byte_order_mark = "\ufeff";
  while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  // Old DOS editors end a file with Ctrl-Z.
  if (bytes.ends_with('\x1a')) bytes.pop_back();
  return replaced(replaced(bytes, "\r\n", "\n"), "\r", "\n");
}

std::shared_ptr<const SourceFile> read_text_file(const std::filesystem::path& path) {
  auto file = std::make_shared<SourceFile>(SourceFile{path.string(), {}});
  const Location where{file};
  std::error_code ignored;
  if (is_directory(path, ignored)) {
    throw Error(where, "this is a folder, not a file", "Name a file inside it.");
  }
  std::ifstream stream(path, std::ios::binary);
  if (!stream) {
    throw Error(where, fmt::format("cannot read it: {}", std::strerror(errno)),
                "Check the spelling of the path, and that you may read the file.");
  }
  std::string bytes;
  std::string chunk(32'768, '\0');
  while (stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    bytes.append(chunk, 0, stream.gcount());
    if (bytes.size() > largest_text_file) {
      throw Error(where, fmt::format("the file is over {} MB", largest_text_file / 1'000'000),
                  "Check that this is the file you meant.");
    }
  }
  file->text = blaming(where, [&] { return decoded(std::move(bytes)); });
  return file;
}

}  // namespace boardprint
