// The book, checked as a finished PDF.
#include <fmt/core.h>

#include <sstream>

#include "base/containers.hpp"
#include "cli/progress.hpp"
#include "support/book.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/measure.hpp"
#include "support/navigation.hpp"

namespace boardprint::test {
namespace {

constexpr const char* selection = "--games achi,picaria,chess,chinese-checkers,english-solitaire ";

/// In millimeters, from the bound edge of a right-hand page. Thumb tabs reach to 6.35 from the
/// other.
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

/// Every game opens at the left, and its board faces the opening, or else the rules in short.
void check_facing_pages(const Book& book) {
  for (int page = 2; page < book.pages(); ++page) {
    if (book.is_cut_out(page)) CHECK((page % 2 == 1 && book.is_blank(page + 1)));
  }
  const auto chapters = book.chapters();
  CHECK(chapters.size() >= 4);
  for (const auto& [id, chapter] : chapters) {
    INFO(id);
    const auto [first, length] = chapter;
    const int last = first + length - 1;
    CHECK((first % 2 == 0 && length % 2 == 0));
    CHECK((book.is_play_page(first + 1) || book.says(last, "its binding is the bar") ||
           (book.is_play_page(last) &&
            (book.says(last - 1, ", in short") || book.says(last - 2, ", in short")))));
  }
  CHECK(book.pages() % 2 == 0);
}

/// A sowing game, and two that four can play.
void check_suits_a_family(const Book& book) {
  int sowing = 0;
  int for_four = 0;
  for (const auto& [id, chapter] : book.chapters()) {
    sowing += game(id).kind == "sowing" ? 1 : 0;
    const bool seats_four = any_of(
        game(id).variants, [](const Variant& variant) { return variant.facts.players == 4; });
    for_four += seats_four && book.says(chapter.first, "Players 2–4") ? 1 : 0;
  }
  CHECK(sowing >= 1);
  CHECK(for_four >= 2);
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
      return word.page == page && word.box.top > 260_mm && word.box.left < 15_mm &&
             word.text == std::to_string(page);
    }));
  }

  CHECK(navigation.links.size() > game_ids().size() * 3 + every_variant().size());
  const auto chapters = book.chapters();
  const int first_game = chapters.at("tic-tac-toe").first;
  for (const auto& link : navigation.links) {
    // The number printed in the link, and the words of its line that lead up to it.
    std::string number;
    std::string lead;
    const bool is_turned = link.box.height() > link.box.width();
    // The chapter is the last to be bookmarked before the link.
    const std::string chapter =
        std::find_if(navigation.bookmarks.rbegin(), navigation.bookmarks.rend(),
                     [&](const auto& entry) { return entry.second <= link.page; })
            ->first;
    const bool leads_to_a_game =
        any_of(chapters, [&](const auto& one) { return one.second.first == link.target; });
    // The contents run on to page 3, above the pictures of the games.
    const bool is_in_list =
        link.page == 2 || (link.page == 3 && !leads_to_a_game) || chapter == "Index";
    for (const Word& word : book.words) {
      const Spot middle = word.box.center();
      if (word.page != link.page || middle.y < link.box.top || middle.y > link.box.bottom ||
          middle.x > link.box.right ||
          word.box.left < link.box.right - (is_in_list ? 88_mm : 200_mm)) {
        continue;
      }
      (middle.x > link.box.left ? number : lead) += word.text + " ";
    }
    INFO("page " << link.page << ": " << lead);
    const bool ends_a_sentence = lead.ends_with("page ") && link.page > 7;
    CHECK(trimmed(number) == std::to_string(link.target) + (ends_a_sentence ? "." : ""));
    if (is_in_list) {
      CHECK(book.says(link.target, words_of(lead.substr(lead.find('(') + 1)).at(0)));
    } else if (link.page < first_game) {
      CHECK(leads_to_a_game);
    } else if (lead.ends_with("measure: page ")) {
      CHECK(book.says(link.target, "Drawing any board by hand"));
    } else if (lead.ends_with("game: page ") || lead.ends_with("solution on page ") ||
               lead.ends_with("board: page ")) {
      CHECK(book.says(link.target, chapter));
    } else if (lead.ends_with("Answers: page ")) {
      CHECK((chapter == "More puzzles" || book.says(link.target, chapter + " (1)")));
    } else if (!is_turned) {
      CHECK(book.is_cut_out(link.target));
    }
  }
}

}  // namespace

TEST_CASE("the whole book is sound, and every reference lands", "[book]") {
  const Book book("--paper letter --color");
  CHECK(book.scratch.shell("qpdf --check a.pdf").status == 0);
  CHECK(book.scratch.shell("pdffonts a.pdf | tail -n +3 | awk '{ print $(NF-4) }' | sort -u").out ==
        "yes\n");
  CHECK(book.scratch.read("a.pdf").size() < 7'000'000);
  CHECK_THAT(book.ran.out,
             has(fmt::format("{} sheets of Letter", book.pages() / 2)) && has("long edge"));
  check_margins(book, 22.2, 6.35, 12.7);
  check_no_overlaps(book);
  check_facing_pages(book);
  check_navigation(book);
  // Five cannot play at the star, nor three at Halma.
  CHECK(book.says(book.chapters().at("chinese-checkers").first, "Players 2–4, 6"));
  CHECK(book.says(book.chapters().at("halma").first, "Players 2, 4"));
  // Ludo's seats have colors, which Halma's set has not.
  CHECK_FALSE(book.says_anywhere("Four players · Ludo"));

  for (const Entry& entry : every_variant()) {
    const std::string name =
        entry.layout.variants.size() > 1 ? entry.variant.name : entry.layout.name;
    CHECK(book.says_anywhere(name));
  }
}

TEST_CASE("every paper and binding keeps its margins", "[book][long]") {
  const std::string paper = GENERATE("letter", "a4", "a5");
  INFO(paper);
  const Book spiral(selection + ("--paper " + paper));
  check_margins(spiral, 22.2, 6.35, 12.7);
  check_no_overlaps(spiral);
  check_facing_pages(spiral);
  check_margins(Book(selection + ("--binding none --paper " + paper)), 12.7, 6.35, 12.7);
  check_margins(Book(selection + ("--duplex off --paper " + paper)), 22.2, 6.35, 12.7, false);
}

TEST_CASE("the whole book keeps its margins on the other papers too", "[.][full]") {
  const Book book(GENERATE("--paper a4", "--paper a5", "--paper letter --template large-print",
                           "--paper a4 --printer shop --color"));
  check_margins(book, 22.2, 6.35, 12.7);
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
      return word.page == half.first && word.box.top > book.ink[0].page.height - 14_mm &&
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

TEST_CASE("a camping book draws a shared board once") {
  CHECK(Book("--template camping --games achi,picaria,ovids-game")
            .says_anywhere("Draw the same board as for Achi"));
}

TEST_CASE("the back of a book says each thing once", "[book]") {
  const Book book("--games yut,halma,fox-and-geese,checker-solitaire,hexagon-solitaire");
  const std::string text = book.running_text();
  const auto is_said_once = [&](const std::string& words) {
    return text.find(words) != std::string::npos && text.find(words) == text.rfind(words);
  };
  CHECK(book.says_anywhere("Yut. Be the first to bring all your pieces around the board and home"));
  CHECK(is_said_once(folded("Every jump empties two places")));
  CHECK(book.says_anywhere("Reason as for Checker Solitaire"));
  CHECK(book.says_anywhere("Halma: Four players"));
  CHECK(!book.says_anywhere("Glue to card stock"));
}

TEST_CASE("the smaller books keep to their sizes", "[book][long]") {
  const std::string paper = GENERATE(" --paper letter", " --paper a4");
  const Book family("--template family" + paper);
  CHECK(family.pages() <= 36);
  CHECK((family.chapters().size() == 12 && family.chapters().contains("chess")));
  check_suits_a_family(family);
  CHECK(family.says(1, "Twelve Family Games"));
  check_facing_pages(family);

  const Book camping("--template camping" + paper);
  CHECK(camping.pages() <= 8);
  CHECK(camping.chapters().size() == 15);
  check_no_overlaps(camping);
  check_margins(camping, 12.7, 12.7, 12.7);
  check_suits_a_family(camping);
  for (const auto& [id, chapter] : camping.chapters()) {
    INFO(id);
    bool shows_a_move = false;
    for (const auto& [part, sections] : game(id).variant().sections) {
      for (const Section& section : sections) {
        shows_a_move = shows_a_move || any_of(section.pictures, [&](const Illustration& picture) {
                         return !picture.played.empty() && camping.says_anywhere(picture.caption);
                       });
      }
    }
    CHECK(shows_a_move);
  }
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
  check_margins(book, 22.2, 6.35, 12.7);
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
  CHECK_THAT(said("--template laser"), has("holds one game"));
  CHECK(scratch.files().empty());
  CHECK_THAT(said("--binding stapled"), has("too thick"));
}

TEST_CASE("progress shows only once a run has taken a second") {
  std::ostringstream terminal;
  Progress(&terminal, Progress::Clock::now() + std::chrono::hours(1)).show(3, 37);
  CHECK(terminal.str().empty());
  Progress(&terminal, Progress::Clock::now() - std::chrono::seconds(2)).show(3, 37);
  CHECK_THAT(terminal.str(), has("4 of 37"));
}

}  // namespace boardprint::test
