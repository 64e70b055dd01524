// Shaping and line breaking.
#include <random>

#include "base/containers.hpp"
#include "base/words.hpp"
#include "support/catch.hpp"
#include "text/line_breaks.hpp"
#include "text/markdown.hpp"
#include "text/shaper.hpp"
#include "text/typesetter.hpp"

namespace boardprint::test {
namespace {

/// In a type whose every character is a millimeter wide.
Strings lines_within(const std::string& text, int width, const Hyphenator* patterns = nullptr) {
  std::vector<Character> characters;
  for (int at = 0; at < count_of(text); ++at) {
    if ((text[at] & 0xc0) != 0x80) characters.push_back({at, at, 1_mm});
    ++characters.back().end;
  }
  Strings lines;
  BreakQualities qualities;
  for (const auto& [line, has_hyphen] :
       break_lines(text, characters, [&](int /*line*/) { return 1_mm * width; }, qualities,
                   {patterns, 1_mm})) {
    lines.push_back(text.substr(line.front().begin, line.back().end - line.front().begin) +
                    (has_hyphen ? "=" : ""));
  }
  return lines;
}

const TextStyle sans{"Noto Sans", 100_pt, 120_pt};

Frame shaped_text(const Paragraph& paragraph, const TextStyle& style = sans,
                  std::optional<Length> width = {}, Align align = Align::left) {
  static Shaper shaper;
  const ShapedText text = shaper.shape(paragraph, style);
  if (!width) return text.in_one_line();
  Frame all;
  for (const auto& [line, has_hyphen] : text.lines([&](int /*line*/) { return *width; }, align)) {
    for (Frame::Item item : line.items) {
      for (Glyph& glyph : std::get<GlyphRun>(item).glyphs) glyph.at.y += all.height();
      all.items.push_back(std::move(item));
    }
    all.size.height += line.height();
  }
  return all;
}

std::vector<GlyphRun> runs_in(const Frame& frame) {
  std::vector<GlyphRun> runs;
  for (const Frame::Item& item : frame.items) runs.push_back(std::get<GlyphRun>(item));
  return runs;
}

}  // namespace

TEST_CASE("a line ends at the last good place that fits") {
  CHECK(lines_within("the quick brown foxhound", 15) == Strings{"the quick brown", "foxhound"});
  CHECK(lines_within("the quick brown foxhound", 14) == Strings{"the quick", "brown foxhound"});
  CHECK(lines_within("a corner-square", 12) == Strings{"a corner-", "square"});
  CHECK(lines_within("abcdefgh", 3) == Strings{"abc", "def", "gh"});
  CHECK(lines_within("五目並べ", 2) == Strings{"五目", "並べ"});
}

TEST_CASE("what belongs together stays together, if there is any other way") {
  CHECK(lines_within("then play h6–f4 quickly", 14) == Strings{"then play", "h6–f4 quickly"});
  CHECK(lines_within("then spell S-O-S quickly", 14) == Strings{"then spell", "S-O-S quickly"});
  CHECK(lines_within("set out 12 pieces", 11) == Strings{"set out", "12 pieces"});
  CHECK(lines_within("a board 20\u00a0mm across", 11) ==
        Strings{"a board", "20\u00a0mm", "across"});
  CHECK(lines_within("and then jump it", 14) == Strings{"and then", "jump it"});
  CHECK(lines_within("12 pieces", 7) == Strings{"12", "pieces"});
}

TEST_CASE("a long word is hyphenated where the line would end well short") {
  const Hyphenator english("en-US");
  // The dictionary has hy-phen-ation and op-po-nent; two letters are too few to leave.
  CHECK(lines_within("and so hyphenation helps them", 15, &english) ==
        Strings{"and so hyphen=", "ation", "helps them"});
  CHECK(lines_within("let your opponent choose", 14, &english) ==
        Strings{"let your oppo=", "nent choose"});
  CHECK(lines_within("let your opponent choose", 12, &english) ==
        Strings{"let your", "opponent", "choose"});
  CHECK(lines_within("let your Opponent choose", 14, &english).front() == "let your");
  CHECK(lines_within("let your opponent", 14, &english).front() == "let your");
  const Hyphenator unknown("../hyphen/hyph_en_US");
  CHECK(lines_within("let your opponent choose", 14, &unknown).front() == "let your");
}

TEST_CASE("lines keep clear of a picture, and widen below it") {
  Typesetter setter;
  const std::vector<TextLine> lines = setter.lines(
      "11 22 33 44 55 66 77 88", "", sans, {560_pt, {}, {400_pt, 200_pt}}, Align::left, false);
  // Two digits are 114.4 pt wide, and a space 26.
  std::vector<long> widths;
  widths.reserve(lines.size());
  for (const TextLine& line : lines) widths.push_back(std::lround(line.frame->width().pt()));
  CHECK(widths == std::vector<long>{114, 114, 536, 255});
}

TEST_CASE("seeded paragraphs lose nothing, and no line is too wide") {
  const Strings words = words_of("a to fox 13 geese d4–d5 surrounded three-in-a-row");
  const Hyphenator english("en-US");
  std::mt19937 random(4);
  for (int round = 0; round < 200; ++round) {
    Strings chosen(1 + random() % 30);
    for (std::string& word : chosen) word = words[random() % words.size()];
    const int width = 1 + static_cast<int>(random() % 40);
    const Strings lines =
        lines_within(join(chosen, " "), width, round % 2 == 0 ? &english : nullptr);
    INFO(join(lines, "|") << " within " << width);
    CHECK(join(words_of(join(lines, ""), "="), "") == join(chosen, ""));
    CHECK(all_of(lines, [&](const std::string& line) {
      return count_of(replaced(line, "–", "-")) <= width;
    }));
  }
}

TEST_CASE("text is as wide as its font says, at any size") {
  // Every digit of Noto Sans advances by 572 thousandths of the size.
  CHECK(shaped_text({"2024"}).width().pt() == Approx(4 * 57.2).margin(0.02));
  CHECK(shaped_text({"2024"}, {"Noto Sans", 7_pt, 9_pt}).width().pt() ==
        Approx(4 * 7 * 0.572).margin(0.002));
  CHECK(shaped_text({"AV"}).width() <
        shaped_text({"A"}).width() + shaped_text({"V"}).width() - 1_pt);
}

TEST_CASE("lines stand a leading apart, and are aligned within their width") {
  const auto [align, left] = GENERATE(std::pair{Align::left, 0.0}, std::pair{Align::center, 85.6},
                                      std::pair{Align::right, 171.2});
  const Frame frame = shaped_text({"1111 2222"}, sans, 400_pt, align);
  const std::vector<GlyphRun> lines = runs_in(frame);
  REQUIRE(lines.size() == 2);
  CHECK((lines[0].text == "1111 " && lines[1].text == "2222"));
  CHECK(frame.height().pt() == Approx(240));
  CHECK((lines[1].glyphs[0].at.y - lines[0].glyphs[0].at.y).pt() == Approx(120));
  for (const GlyphRun& line : lines) CHECK(line.glyphs[0].at.x.pt() == Approx(left).margin(0.05));
}

TEST_CASE("a ligature is one glyph that stands for all its letters") {
  const GlyphRun run = runs_in(shaped_text({"fin"})).at(0);
  REQUIRE(run.clusters.size() == 2);
  CHECK((run.glyphs.size() == 2 && run.clusters[0].bytes == 2 && run.clusters[0].glyphs == 1));
}

TEST_CASE("emphasis changes the face of its own words alone") {
  const std::vector<GlyphRun> runs = runs_in(shaped_text({"one two three", {{4, 7, true}}}));
  REQUIRE(runs.size() == 3);
  CHECK(runs[1].text == "two");
  CHECK((runs[0].font == runs[2].font && runs[0].font != runs[1].font));
}

TEST_CASE("Hebrew runs from the right, with a number in it from the left") {
  const std::vector<GlyphRun> runs = runs_in(shaped_text({"אב 12"}, sans, 1000_pt));
  REQUIRE(runs.size() >= 2);
  CHECK((runs.front().text == "12" && !runs.front().right_to_left));
  CHECK((runs.back().text.starts_with("אב") && runs.back().right_to_left));
  CHECK(runs.back().glyphs.back().at.x > 900_pt);
}

TEST_CASE("a font or a character that is not there is an error") {
  CHECK_THROWS_WITH(shaped_text({"a\U0010fffd"}), has("U+10FFFD"));
  CHECK_THROWS_WITH(shaped_text({"a"}, {"No Such Face", 10_pt, 12_pt}), has("is not installed"));
}

TEST_CASE("code is printed as it was written") {
  CHECK(read_markdown(R"(Type `a<b & [c\d]`.)").front().text == R"(Type a<b & [c\d].)");
}

}  // namespace boardprint::test
