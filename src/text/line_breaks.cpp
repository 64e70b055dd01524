#include "text/line_breaks.hpp"

#include <pango/pango.h>

#include <array>

#include "base/containers.hpp"
#include "base/words.hpp"

namespace boardprint {
namespace {

using enum BreakQuality;

BreakQualities unicode_qualities(const std::string& text) {
  std::vector<PangoLogAttr> characters(g_utf8_strlen(text.c_str(), -1) + 1);
  pango_get_log_attrs(text.c_str(), -1, -1, pango_language_from_string("en"), characters.data(),
                      static_cast<int>(characters.size()));
  BreakQualities qualities(text.size() + 2, desperate);
  const PangoLogAttr* character = characters.data();
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    if ((character++)->is_line_break != 0) qualities[at - text.c_str()] = good;
  }
  return qualities;
}

/// A move such as "h6–f4" and letters such as "S-O-S" stay whole, a count stays with what it
/// counts, and a paragraph's last line is never one tiny word.
BreakQualities qualities_in(const std::string& text) {
  constexpr std::size_t tiny = 5;
  constexpr std::string_view dash = "–";
  constexpr std::string_view no_break_space = "\u00a0";
  BreakQualities qualities = unicode_qualities(text);
  const auto discourage = [&](std::size_t at) {
    qualities[at] = std::min(qualities[at], reluctant);
  };
  for (std::size_t at = text.find(dash, 1); at != std::string::npos; at = text.find(dash, at + 1)) {
    if (g_ascii_isdigit(text[at - 1])) discourage(at + dash.size());
  }
  for (std::size_t at = text.find('-', 1); at != std::string::npos; at = text.find('-', at + 1)) {
    if (g_ascii_isupper(text[at - 1]) && at + 1 < text.size()) discourage(at + 1);
  }
  for (std::size_t first = 0; first < text.size();) {
    const std::size_t end = std::min(text.find(' ', first), text.size());
    const std::string_view word = std::string_view(text).substr(first, end - first);
    const std::size_t tie = word.rfind(no_break_space);
    const std::string_view last =
        tie == std::string_view::npos ? word : word.substr(tie + no_break_space.size());
    if (whole_number(last) && end + 1 < text.size() && g_ascii_isalpha(text[end + 1])) {
      discourage(end + 1);
    }
    if (end == text.size() && word.size() <= tiny) discourage(first);
    first = end + 1;
  }
  return qualities;
}

/// How many of `rest` go on the line if the word at `word` is broken; 0 if it should stay whole.
/// Names, compounds and a paragraph's last word always do.
std::size_t hyphenated_end(const std::string& text, std::span<const Character> rest,
                           std::size_t word, Length width, const Hyphenation& hyphenation) {
  constexpr double tolerated_gap = 5;  // hyphens wide
  Length used;
  for (const Character& character : rest.first(word)) used += character.width;
  const char* first = text.c_str() + rest[word].begin;
  const char* last = first;
  while (g_unichar_islower(g_utf8_get_char(last)) != 0) last = g_utf8_next_char(last);
  const bool is_plain = rest[word].begin >= hyphenation.from && (word == 0 || first[-1] == ' ') &&
                        *last != '-' && text.find(' ', rest[word].begin) != std::string::npos;
  if (!is_plain || width - used + negligible < hyphenation.hyphen * tolerated_gap) return 0;
  const std::vector<std::size_t> breaks = hyphenation.patterns->breaks_in({first, last});
  std::size_t end = 0;
  for (std::size_t at = word; at < rest.size() && used + hyphenation.hyphen <= width + negligible;
       ++at) {
    if (contains(breaks, static_cast<std::size_t>(rest[at].begin - rest[word].begin))) end = at;
    used += rest[at].width;
  }
  return end;
}

}  // namespace

std::vector<BrokenLine> break_lines(const std::string& text, std::span<const Character> characters,
                                    const LineWidths& widths, BreakQualities& qualities,
                                    const Hyphenation& hyphenation) {
  const auto is_space = [&](const Character& character) { return text[character.begin] == ' '; };
  std::vector<BrokenLine> lines;
  for (auto rest = characters; !rest.empty();) {
    const Length width = widths(count_of(lines));
    std::size_t fitting = 1;
    for (Length used = rest[0].width; fitting < rest.size(); ++fitting) {
      used += rest[fitting].width;
      if (used > width + negligible && !is_space(rest[fitting])) break;
    }
    std::size_t end = fitting;
    std::size_t within_word = 0;
    if (fitting < rest.size()) {
      if (qualities.empty()) qualities = qualities_in(text);
      for (std::size_t at = fitting; at > 0 && qualities[rest[end].begin] != good; --at) {
        if (qualities[rest[at].begin] > qualities[rest[end].begin]) end = at;
      }
      if (hyphenation.patterns != nullptr && (lines.empty() || !lines.back().has_hyphen)) {
        const std::size_t word = qualities[rest[end].begin] == desperate ? 0 : end;
        within_word = hyphenated_end(text, rest, word, width, hyphenation);
      }
    }
    if (within_word > 0) end = within_word;
    std::size_t shown = end;
    while (shown > 1 && is_space(rest[shown - 1])) --shown;
    lines.push_back({rest.first(shown), within_word > 0});
    rest = rest.subspan(end);
  }
  return lines;
}

}  // namespace boardprint
