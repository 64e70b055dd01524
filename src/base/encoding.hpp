// Bytes to UTF-8. The only place that knows an encoding.
#pragma once

#include <string>
#include <string_view>

namespace boardprint {

struct Decoded {
  std::string text;      // with U+FFFD for each byte that made no sense
  std::string encoding;  // that it was read as
  bool is_a_guess = false;
};

/// Sound UTF-8 is read as that, and a byte order mark is believed, whatever is `stated`. With
/// nothing to go by, the bytes are taken for Windows Latin-1.
Decoded decoded(std::string bytes, const std::string& stated = {});
bool is_an_encoding(const std::string& name);

/// For text that did not come from a file, such as a file's name.
std::string valid_utf8(std::string_view text);
/// Valid UTF-8, with control characters written out as \u001b, which JSON reads too.
std::string fit_for_terminal(std::string_view text);

}  // namespace boardprint
