#include "base/encoding.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <map>
#include <span>

#include "base/containers.hpp"
#include "base/words.hpp"

namespace boardprint {
namespace {

/// Files that name these encodings often use their later, larger forms.
std::string widest_form_of(const std::string& encoding) {
  static const std::map<std::string, const char*> widest{
      {"gb2312", "GB18030"},    {"gbk", "GB18030"},           {"euckr", "windows-949"},
      {"cp949", "windows-949"}, {"iso88591", "windows-1252"}, {"latin1", "windows-1252"}};
  const auto found = widest.find(folded(encoding));
  return found != widest.end() ? found->second : encoding;
}

icu::LocalUConverterPointer converter_for(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(ucnv_open(widest_form_of(encoding).c_str(), &status));
}

/// Of a short file, ICU often names the wrong alphabet, so only its certainty counts. UTF-8 and
/// UTF-16 need less: just more than the score that any bytes at all would get.
std::string detected(std::string_view bytes) {
  constexpr std::size_t enough = 1'000'000;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), count_of(bytes.substr(0, enough)), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &status);
    const bool is_usual = name == "UTF-8" || name.starts_with("UTF-16");
    if (ucsdet_getConfidence(match, &status) > (is_usual ? 10 : 99)) return name;
  }
  return "windows-1252";
}

}  // namespace

bool is_an_encoding(const std::string& name) {
  return !name.empty() && converter_for(name).isValid() != 0;
}

Decoded decoded(std::string bytes, const std::string& stated) {
  if (g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != 0) {
    return {std::move(bytes), "UTF-8"};
  }
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), count_of(bytes), nullptr, &status);
  const bool is_known = marked != nullptr || is_an_encoding(stated);
  Decoded result{.encoding = is_known ? (marked != nullptr ? marked : stated) : detected(bytes)};
  result.is_a_guess = !is_known && !result.encoding.starts_with("UTF");
  icu::UnicodeString(bytes.data(), count_of(bytes), converter_for(result.encoding).getAlias(),
                     status)
      .toUTF8String(result.text);
  return result;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  return icu::UnicodeString::fromUTF8({text.data(), count_of(text)}).toUTF8String(valid);
}

std::string fit_for_terminal(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string fit;
  for (const char* at = valid.data(); at < valid.data() + valid.size(); at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    const bool is_harmless = g_unichar_iscntrl(letter) == 0 || letter == '\n' || letter == '\t';
    fit +=
        is_harmless ? std::string(at, g_utf8_next_char(at) - at) : fmt::format("\\u{:04x}", letter);
  }
  return fit;
}

}  // namespace boardprint
