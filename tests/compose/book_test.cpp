// The book, checked as a finished PDF.
#include <fmt/core.h>

#include <sstream>

#include "base/containers.hpp"
#include "cli/progress.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/measure.hpp"
#include "support/navigation.hpp"

namespace boardprint::test {
namespace {

constexpr const char* selection = "--games achi,picaria,chess,chinese-checkers,english-solitaire ";

/// A printed book, read back.
struct Book {
  Scratch scratch;
  Ran ran;
  std::vector<Ink> ink;
  std::vector<Word> words;
  Strings text{""};  // by page number

  explicit Book(const std::string& options)
      : ran(scratch.shell("boardprint booklet -o a.pdf " + options)) {
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    ink = ink_in(scratch, "a.pdf");
    words = words_in(scratch, "a.pdf");
    text.resize(ink.size() + 1);
    for (const Word& word : words) text[word.page] += folded(replaced(word.text, "&amp;", "&"));
  }

  int pages() const { return count_of(ink); }
  bool says(int page, const std::string& phrase) const {
    return text.at(page).find(folded(phrase)) != std::string::npos;
  }
  bool is_blank(int page) const { return ink.at(page - 1).coverage == 0; }
  bool is_cut_out(int page) const { return says(page, "The back of this page is blank"); }
  bool is_play_page(int page) const { return says(page, "Both rulers") && !is_cut_out(page); }
};

/// In millimeters, from the bound edge of a right-hand page.
void check_margins(const Book& book, double inner, double outer, double ends,
                   bool mirrored = true) {
  constexpr double pixel = 0.25;
  for (int page = 1; page <= book.pages(); ++page) {
    if (book.is_blank(page)) continue;
    INFO("page " << page);
    const auto& [size, box, coverage] = book.ink[page - 1];
    const bool is_left_hand = mirrored && page % 2 == 0;
    CHECK(box.left.mm() >= (is_left_hand ? outer : inner) - pixel);
    CHECK((size.width - box.right).mm() >= (is_left_hand ? inner : outer) - pixel);
    CHECK(std::min(box.top, size.height - box.bottom).mm() >= ends - pixel);
  }
}

/// A word's box is as tall as its font, so only its middle counts.
void check_no_overlaps(const Book& book) {
  const auto core = [](const Word& word) {
    const Size size{word.box.width() * 0.6, word.box.height() * 0.4};
    return Rect::at(word.box.centering(size), size);
  };
  Strings clashes;
  for (auto a = book.words.begin(); a != book.words.end(); ++a) {
    for (auto b = a + 1; b != book.words.end() && b->page == a->page; ++b) {
      const Rect first = core(*a);
      const Rect second = core(*b);
      if (first.left < second.right && second.left < first.right && first.top < second.bottom &&
          second.top < first.bottom) {
        clashes.push_back(fmt::format("page {}: {} and {}", a->page, a->text, b->text));
      }
    }
  }
  INFO(join(clashes, "\n"));
  CHECK(clashes.empty());
}

void check_facing_pages(const Book& book) {
  int boards = 0;
  for (int page = 2; page < book.pages(); ++page) {
    INFO("page " << page);
    if (book.is_cut_out(page)) CHECK((page % 2 == 1 && book.is_blank(page + 1)));
    if (!book.is_play_page(page)) continue;
    ++boards;
    CHECK(book.says(page % 2 == 1 ? page - 1 : page + 1, ", in short"));
  }
  CHECK(boards >= 4);
  CHECK(book.pages() % 2 == 0);
}

void check_navigation(const Book& book) {
  const Navigation navigation = navigation_in(book.scratch, "a.pdf");
  for (int page = 1; page <= book.pages(); ++page) {
    CHECK(navigation.labels[page - 1] == std::to_string(page));
  }
  for (const std::string& id : game_ids()) {
    const auto* bookmark = find_if(navigation.bookmarks,
                                   [&](const auto& entry) { return entry.first == game(id).name; });
    REQUIRE(bookmark != nullptr);
    CHECK(book.says(bookmark->second, game(id).variant().aim));
    const int page = bookmark->second;
    CHECK(any_of(book.words, [&](const Word& word) {
      const bool is_outer = page % 2 == 1 ? word.box.right > 200_mm : word.box.left < 15_mm;
      return word.page == page && word.box.top < 15_mm && is_outer &&
             word.text == std::to_string(page);
    }));
  }

  CHECK(navigation.links.size() > game_ids().size() * 3 + every_variant().size());
  for (const auto& link : navigation.links) {
    // The number printed in the link, and the words that lead up to it.
    std::string number;
    std::string lead;
    const Length column =
        link.box.right - (link.page < 3 || link.page > book.pages() - 4 ? 88_mm : 200_mm);
    for (const Word& word : book.words) {
      const Spot middle = word.box.center();
      if (word.page != link.page || middle.y < link.box.top || middle.y > link.box.bottom ||
          middle.x > link.box.right || word.box.left < column) {
        continue;
      }
      (middle.x > link.box.left ? number : lead) += word.text + " ";
    }
    INFO("page " << link.page << ": " << lead);
    CHECK(trimmed(number) == std::to_string(link.target));
    if (lead.find("Pieces that fit") != std::string::npos) {
      CHECK(book.is_cut_out(link.target));
    } else if (lead.find("The answers") != std::string::npos ||
               lead.find("Stuck?") != std::string::npos) {
      // The chapter is the last to be bookmarked before the link.
      const auto chapter =
          std::find_if(navigation.bookmarks.rbegin(), navigation.bookmarks.rend(),
                       [&](const auto& entry) { return entry.second <= link.page; });
      CHECK((book.says(link.target, "Answers") && book.says(link.target, chapter->first)));
    } else if (lead.find("The steps") != std::string::npos) {
      CHECK(book.says(link.target, "Draw it yourself"));
    } else if (lead.find("The board") != std::string::npos) {
      CHECK(book.is_play_page(link.target));
    } else {
      const Strings name = words_of(lead.substr(lead.find('(') + 1));
      CHECK(book.says(link.target, name.at(0)));
    }
  }
}

}  // namespace

TEST_CASE("the whole book is sound, and every reference lands", "[book]") {
  const Book book("--paper letter");
  CHECK(book.scratch.shell("qpdf --check a.pdf").status == 0);
  CHECK(book.scratch.shell("pdffonts a.pdf | tail -n +3 | awk '{ print $(NF-4) }' | sort -u").out ==
        "yes\n");
  CHECK(book.scratch.read("a.pdf").size() < 3'000'000);
  CHECK_THAT(book.ran.out,
             has(fmt::format("{} sheets of Letter", book.pages() / 2)) && has("long edge"));
  check_margins(book, 22.2, 12.7, 12.7);
  check_no_overlaps(book);
  check_facing_pages(book);
  check_navigation(book);

  int thin = 0;
  for (int page = 2; page <= book.pages(); ++page) {
    const bool is_thin = book.ink[page - 1].box.height() < 254_mm * 0.4 ||
                         (book.says(page, "Scores") && book.text[page].size() < 70);
    thin += is_thin && !book.is_cut_out(page - 1) ? 1 : 0;
  }
  CHECK(thin * 20 < book.pages());
  for (const Entry& entry : every_variant()) {
    const std::string name =
        entry.layout.variants.size() > 1 ? entry.variant.name : entry.layout.name;
    CHECK(any_of(book.text, [&](const std::string& page) {
      return page.find(folded(name)) != std::string::npos;
    }));
  }
}

TEST_CASE("every paper and binding keeps its margins", "[book]") {
  const std::string paper = GENERATE("letter", "a4", "a5");
  INFO(paper);
  const Book spiral(selection + ("--paper " + paper));
  check_margins(spiral, 22.2, 12.7, 12.7);
  check_no_overlaps(spiral);
  check_facing_pages(spiral);
  check_margins(Book(selection + ("--binding none --paper " + paper)), 12.7, 12.7, 12.7);
  check_margins(Book(selection + ("--duplex off --paper " + paper)), 22.2, 12.7, 12.7, false);
}

TEST_CASE("the whole book keeps its margins on the other papers too", "[.][full]") {
  const Book book(GENERATE("--paper a4", "--paper a5", "--paper letter --template large-print",
                           "--paper a4 --printer shop --color"));
  check_margins(book, 22.2, 12.7, 12.7);
  check_no_overlaps(book);
  check_facing_pages(book);
}

TEST_CASE("stapled sheets, nested and folded, read 1, 2, 3…", "[book]") {
  const Book book(std::string("--games achi,checkers --binding stapled --paper ") +
                  GENERATE("letter", "a4"));
  check_margins(book, 12.7, 12.7, 6.35);
  const Length fold = book.ink[0].page.width / 2;
  CHECK(all_of(book.words, [&](const Word& word) {
    return word.box.right < fold - 8_mm || word.box.left > fold + 8_mm;
  }));

  // Going in, each sheet shows its front's right half and its back's left; coming out, the other
  // two.
  std::vector<std::pair<int, bool>> halves;
  for (int side = 1; side <= book.pages(); ++side) halves.emplace_back(side, side % 2 == 1);
  for (int side = book.pages(); side >= 1; --side) halves.emplace_back(side, side % 2 == 0);
  int numbered = 0;
  for (int page = 1; page <= count_of(halves); ++page) {
    const auto& half = halves[page - 1];
    const Word* folio = find_if(book.words, [&](const Word& word) {
      return word.page == half.first && word.box.bottom < 16_mm &&
             (half.second ? word.box.right > fold * 2 - 16_mm : word.box.left < 16_mm);
    });
    if (folio != nullptr) CHECK(folio->text == std::to_string(page));
    numbered += folio != nullptr ? 1 : 0;
  }
  CHECK(numbered >= count_of(halves) - 5);
  CHECK(book.ran.err.empty());
}

TEST_CASE("each duplex mode sends the sides as its printer needs them", "[book]") {
  const auto arrow_is_high = [](const Book& sheet, int side) {
    return sheet.ink[side - 1].box.top < 20_mm;
  };
  const Book long_edge("--test-sheet --duplex long");
  CHECK((long_edge.pages() == 2 && arrow_is_high(long_edge, 1) && arrow_is_high(long_edge, 2)));
  const Book short_edge("--test-sheet --duplex short");
  CHECK((arrow_is_high(short_edge, 1) && !arrow_is_high(short_edge, 2)));
  CHECK_THAT(short_edge.scratch.shell("qpdf --qdf --object-streams=disable a.pdf -").out,
             has("/DuplexFlipShortEdge"));

  const Book manual("--games achi --duplex manual");
  const Book usual("--games achi");
  const int sheets = manual.pages() / 2;
  for (int sheet = 1; sheet <= sheets; ++sheet) {
    CHECK(manual.text[sheet] == usual.text[2 * sheet - 1]);
    CHECK(manual.text[sheets + sheet] == usual.text[sheet + sheet]);
  }
  // The ranges must mean the same to a dialog that counts by label.
  CHECK_THAT(manual.ran.out, has(fmt::format("pages 1-{} ", sheets)) &&
                                 has(fmt::format("pages {}-{} ", sheets + 1, sheets * 2)));
  const Strings labels = navigation_in(manual.scratch, "a.pdf").labels;
  for (int page = 1; page <= manual.pages(); ++page) {
    CHECK(labels.at(page - 1) == std::to_string(page));
  }
}

TEST_CASE("bookmarks keep the reading order, however the sheets are ordered", "[book]") {
  const Book book(
      std::string("--games achi,seega,checkers,english-solitaire ") +
      GENERATE("--binding stapled", "--duplex manual", "--binding stapled --duplex manual"));
  Strings titles;
  for (const auto& bookmark : navigation_in(book.scratch, "a.pdf").bookmarks) {
    titles.push_back(bookmark.first);
  }
  const Strings expected{"Contents", "Achi", "Seega", "Checkers", "English Solitaire", "Index"};
  std::erase_if(titles, [&](const std::string& title) { return !contains(expected, title); });
  CHECK(titles == expected);
}

TEST_CASE("the smaller books keep to their sizes", "[book]") {
  const std::string paper = GENERATE(" --paper letter", " --paper a4");
  const auto games_in = [](const Book& book) {
    const auto bookmarks = navigation_in(book.scratch, "a.pdf").bookmarks;
    return std::count_if(bookmarks.begin(), bookmarks.end(), [](const auto& entry) {
      return any_of(game_ids(),
                    [&](const std::string& id) { return game(id).name == entry.first; });
    });
  };
  const Book family("--template family" + paper);
  CHECK(family.pages() <= 48);
  CHECK(games_in(family) == 12);
  check_facing_pages(family);
  const Book camping("--template camping" + paper);
  CHECK(camping.pages() <= 8);
  CHECK(games_in(camping) >= 12);
  check_no_overlaps(camping);
  check_margins(camping, 12.7, 12.7, 12.7);
}

TEST_CASE("a shop gets four cover pages, permission, and an order note", "[book]") {
  const Book book("--games achi --printer shop --paper a4 --title 'Tom & <Jerry>'");
  CHECK((book.says(1, "Tom & ") && book.is_blank(2) && book.says(3, "Anyone may print") &&
         book.is_blank(book.pages() - 1)));
  CHECK_THAT(book.scratch.read("a-order.txt"),
             has("Tom & <Jerry>") && has(fmt::format("{} sheets of A4", book.pages() / 2)));
  CHECK_THAT(book.scratch.shell("qpdf --qdf --object-streams=disable a.pdf -").out,
             !has("/Transparency") && !has("/SMask"));
}

TEST_CASE("large print is sans serif and upright", "[book]") {
  const Book book("--games achi,english-solitaire --template large-print");
  CHECK_THAT(book.scratch.shell("pdffonts a.pdf").out,
             has("NotoSans") && !has("Italic") && !has("Vollkorn"));
  check_margins(book, 22.2, 12.7, 12.7);
  check_no_overlaps(book);
}

TEST_CASE("ways to print that cannot work are refused, or warned of", "[book]") {
  const Scratch scratch;
  const auto said = [&](const std::string& options) {
    return scratch.shell("boardprint booklet " + options).err;
  };
  CHECK_THAT(said("--binding stapled --paper a5"), has("half a sheet"));
  CHECK_THAT(said("--binding stapled --duplex off"), has("both sides"));
  CHECK_THAT(said("--games achi,chekers"), has("Did you mean \"checkers\""));
  CHECK_THAT(said("--template pocket"), has("has no [book]"));
  CHECK(scratch.files().empty());
  CHECK_THAT(said("--template family --binding stapled"), has("too thick"));
}

TEST_CASE("progress shows only once a run has taken a second") {
  std::ostringstream terminal;
  Progress(&terminal, Progress::Clock::now() + std::chrono::hours(1)).show(3, 37);
  CHECK(terminal.str().empty());
  Progress(&terminal, Progress::Clock::now() - std::chrono::seconds(2)).show(3, 37);
  CHECK_THAT(terminal.str(), has("4 of 37"));
}

}  // namespace boardprint::test
