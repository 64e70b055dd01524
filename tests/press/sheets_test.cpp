// Bindings and offsets, followed through as the paper goes.
#include "press/sheets.hpp"

#include "base/containers.hpp"
#include "support/catch.hpp"
#include "support/measure.hpp"

namespace boardprint::test {
namespace {

/// Each page is known by the name of its anchor.
void note_pages(const Frame& frame, const Transform& placing,
                std::map<std::string, Spot>& middles) {
  for (const Frame::Item& item : frame.items) {
    if (const auto* anchor = std::get_if<Anchor>(&item))
      middles[anchor->name] = placing(Rect::at({}, frame.size).center());
    if (const auto* inset = std::get_if<Inset>(&item))
      note_pages(*inset->frame, placing * inset->transform, middles);
  }
}

Spot middle_of_grid(const std::vector<DrawnLine>& lines) {
  std::vector<Spot> middles;
  for (const DrawnLine& line : lines) {
    if (line.width < 0.1_mm && std::abs(line.length().mm() - 20) < 0.05)
      middles.push_back(between(line.from, line.to));
  }
  REQUIRE(middles.size() == 32);
  Spot sum;
  for (const Spot spot : middles) sum = sum + spot;
  return sum * (1.0 / 32);
}

}  // namespace

TEST_CASE("quarter sheets, cut, stacked and folded, read in order") {
  const int count = GENERATE(8, 24);
  std::vector<Frame> pages;
  for (int number = 1; number <= count; ++number)
    pages.push_back({{100_mm, 140_mm}, {Anchor{std::to_string(number)}}});
  Document document;
  impose(document, pages, Binding::quarter, Duplex::long_edge);
  REQUIRE(count_of(document.pages) == count / 4);
  const auto page_at = [&](int side, Spot spot) {
    std::map<std::string, Spot> middles;
    note_pages(document.pages[side], {}, middles);
    return std::stoi(find_if(middles, [&](const auto& page) {
                       return (page.second - spot).length() < 1_mm;
                     })->first);
  };
  // From the cover inward along the right-hand leaves, and out again along the left-hand ones.
  std::vector<int> going_in;
  std::vector<int> coming_out;
  for (const Length half : {70_mm, 210_mm}) {
    for (int front = 0; front < count / 4; front += 2) {
      append(going_in,
             std::array{page_at(front, {150_mm, half}), page_at(front + 1, {50_mm, half})});
      append(coming_out,
             std::array{page_at(front, {50_mm, half}), page_at(front + 1, {150_mm, half})});
    }
  }
  going_in.insert(going_in.end(), coming_out.rbegin(), coming_out.rend());
  CHECK(std::is_sorted(going_in.begin(), going_in.end()));
  CHECK(count_of(sorted_set(going_in)) == count);
}

TEST_CASE("stapled pocket books are one book of quarter sheets") {
  const Scratch scratch;
  CHECK_THAT(scratch
                 .shell("boardprint booklet --template pocket --binding stapled --games "
                        "achi,nim,kalah,yut,alquerque,horseshoe --paper letter -o a.pdf")
                 .out,
             has("16 pages on 2 sheets") && has("Cut the stack"));
  CHECK_THAT(scratch.shell("pdftotext a.pdf -").out,
             has("Six Pocket Games") && has("Kalah") && has("Draw it yourself"));
  for (const Ink& ink : ink_in(scratch, "a.pdf"))
    CHECK(Rect::at({}, ink.page).inset(6.1_mm, 12.4_mm).holds(ink.box));
}

TEST_CASE("the test sheet's grid lies behind its cross, and an offset moves only the back") {
  const Scratch scratch;
  // Whether the printer mirrors the back from side to side, and whether that page is on its head.
  const auto [options, is_mirrored_across, is_turned] = GENERATE(
      values<std::tuple<std::string, bool, bool>>({{"", true, false},
                                                   {"--duplex short", false, true},
                                                   {"--binding top", false, false},
                                                   {"--binding top --duplex long", true, true},
                                                   {"--binding stapled", true, false},
                                                   {"--template quarter-sheet", true, false}}));
  INFO(options);
  REQUIRE(scratch
              .shell("boardprint booklet --test-sheet --paper a4 --offset -2mm,1,5mm -o a.pdf " +
                     options)
              .status == 0);
  const auto sides = lines_in(scratch, "a.pdf");
  const DrawnLine* arm = find_if(sides.at(0), [](const DrawnLine& line) {
    return std::abs(line.length().mm() - 12) < 0.02 && line.width < 0.4_mm;
  });
  REQUIRE(arm != nullptr);
  const Size sheet = options == "--binding stapled" ? Size{297_mm, 210_mm} : Size{210_mm, 297_mm};
  Spot behind = between(arm->from, arm->to);
  behind = is_mirrored_across ? Spot{sheet.width - behind.x, behind.y}
                              : Spot{behind.x, sheet.height - behind.y};
  CHECK(
      (middle_of_grid(sides.at(1)) - behind - Spot{-2_mm, 1.5_mm} * (is_turned ? -1 : 1)).length() <
      0.05_mm);
}

TEST_CASE("an offset is two signed lengths") {
  for (const auto& [text, x, y] : {std::tuple{"1.5mm,-1mm", 1.5, -1.0},
                                   {"0,2mm", 0, 2},
                                   {"2,-1", 2, -1},
                                   {"0,5mm, +0,1 cm", 0.5, 1},
                                   {"−1mm,0", -1, 0}}) {
    INFO(text);
    CHECK((read_offset(text) - Spot{1_mm * x, 1_mm * y}).length() < negligible);
  }
  CHECK_THROWS_WITH(read_offset("2mm"), has("two lengths"));
  CHECK_THROWS_WITH(read_offset("2cm,0"), has("over 10 mm"));
}

TEST_CASE("a book bound at the top keeps clear of the coil, on fronts and backs", "[book][long]") {
  const Scratch scratch;
  CHECK_THAT(
      scratch
          .shell("boardprint booklet --binding top --games achi,backgammon --paper letter -o a.pdf")
          .out,
      has("short edge"));
  CHECK_THAT(scratch.shell("pdftotext a.pdf -").out, !has("binding is the bar"));
  bool is_front = true;
  for (const Ink& ink : ink_in(scratch, "a.pdf")) {
    const Rect clear{6.1_mm, is_front ? 22_mm : 12.4_mm, ink.page.width - 6.1_mm,
                     ink.page.height - (is_front ? 12.4_mm : 22_mm)};
    CHECK((ink.coverage == 0 || clear.holds(ink.box)));
    is_front = !is_front;
  }
}

}  // namespace boardprint::test
