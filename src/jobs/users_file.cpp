#include "jobs/users_file.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text_file.hpp"
#include "base/words.hpp"

namespace boardprint {

std::shared_ptr<const SourceFile> decoded_file(const std::string& name, std::string bytes,
                                               const std::string& encoding,
                                               const std::string& stated, Console& console) {
  if (!encoding.empty() && !is_an_encoding(encoding)) {
    throw Error(fmt::format("there is no encoding \"{}\"", encoding),
                "Give a name such as Shift_JIS, GBK, Big5, EUC-KR or windows-1251.");
  }
  Decoded read = decoded(std::move(bytes), encoding.empty() ? stated : encoding);
  auto file = source_file(name, std::move(read.text));
  if (read.is_a_guess) {
    console.warnings.push_back(
        {{file},
         fmt::format("this file is not UTF-8, and is taken to be {}", read.encoding),
         "If it is not, names or other words may be wrong: give --encoding, such as Shift_JIS or "
         "GBK."});
  } else if (!encoding.empty() && folded(read.encoding) != folded(encoding)) {
    console.warn_of_idle("--encoding", "the file is in " + read.encoding);
  }
  return file;
}

}  // namespace boardprint
