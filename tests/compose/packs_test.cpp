// The loose sheets of several games, and the card for a box.
#include "base/containers.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/measure.hpp"

namespace boardprint::test {
namespace {

/// The words of each page.
Strings page_words(const Scratch& scratch) {
  Strings pages = split(scratch.shell("pdftotext -layout a.pdf -").out, '\f');
  pages.pop_back();
  for (std::string& page : pages) page = join(words_of(page), " ");
  return pages;
}

Strings pack_of(const Scratch& scratch, const std::string& options) {
  const Ran ran = scratch.shell("boardprint booklet -o a.pdf " + options);
  INFO(ran.err);
  REQUIRE((ran.status == 0 && ran.err.empty()));
  return page_words(scratch);
}

}  // namespace

TEST_CASE("a class gets a sheet for each pair, pads, puzzles, and last the teacher's answers") {
  const Scratch scratch;
  const Strings pages = pack_of(
      scratch,
      "--template classroom --games nim,dots-and-boxes,backgammon --pupils 5 --paper letter");
  const auto numbers_of = [&](const std::string& words) {
    std::vector<int> numbers;
    for (int page = 2; page <= count_of(pages); ++page) {
      if (pages[page - 1].find(words) != std::string::npos) numbers.push_back(page);
    }
    return numbers;
  };
  const auto listed_as = [&](const std::string& kind, const std::vector<int>& numbers) {
    REQUIRE(numbers.size() == 3);
    return has(kind + " 3 " + std::to_string(numbers.front()) + "–" +
               std::to_string(numbers.back()));
  };
  CHECK_THAT(pages[0], has("for 5 pupils") && listed_as("Puzzles", numbers_of("Puzzles for Nim")) &&
                           listed_as("Puzzles", numbers_of("Puzzles for Dots")));
  CHECK_THAT(pages[1], has("Nim") && has("Names"));
  CHECK(numbers_of("write your initial in each box").size() == 3);
  CHECK(numbers_of("Puzzles for Backgammon").empty());
  const int key = numbers_of("Answer key").at(0);
  CHECK_THAT(pages[0],
             has("Answer key 1 " + std::to_string(key) + "–" + std::to_string(pages.size())));
  CHECK(numbers_of("Answers for Nim").at(0) == key);
  CHECK(numbers_of("Names").back() < key);
  // It must survive a copier.
  CHECK(scratch.shell(R"(mutool draw -q -F trace a.pdf | grep -c ' color="0*\.')").out == "0\n");
}

TEST_CASE("a pack in large print has the same sheets, with its rules at 18 pt") {
  const Scratch scratch;
  const std::string text =
      join(pack_of(scratch, "--template classroom --games dots-and-boxes --large-print"), " ");
  CHECK_THAT(text, has("never have to close a box") && has("write your initial") &&
                       has("Your answer") && has("Answers for"));
  pack_of(scratch, "--template classroom --games dots-and-boxes --large-print --only pad,puzzles");
  const std::string sizes =
      scratch
          .shell(R"(mutool draw -q -F stext a.pdf | grep -o ' size="[0-9.]*' | cut -c8- | sort -n)")
          .out;
  CHECK(std::stod(sizes) >= 10.9);
  const Strings runs = words_of(sizes);
  CHECK(std::count(runs.begin(), runs.end(), "18") > 30);
}

TEST_CASE("pocket books, pads and cards print for several games, in the order named") {
  const Scratch scratch;
  for (const std::string design : {"pocket", "pad", "card"}) {
    const Strings pages = pack_of(scratch, "--games sos,tic-tac-toe --template " + design);
    REQUIRE(pages.size() == 2);
    CHECK_THAT(pages[0], has("SOS"));
    CHECK_THAT(pages[1], has("Tic-"));
  }
  const Strings shared = pack_of(scratch, "--games sos,nim,achi --template card --paper a4");
  REQUIRE(shared.size() == 2);
  CHECK_THAT(shared[0], has("SOS") && has("Nim"));
}

TEST_CASE("every variant's card is one side of 100 by 150 mm, with all its short rules",
          "[pages][long]") {
  const Scratch scratch;
  Strings games;
  for (const Entry& entry : every_variant())
    games.push_back(entry.layout.id + ":" + entry.variant.id);
  const Strings cards = pack_of(scratch, "--template card --games " + join(games, ","));
  REQUIRE(cards.size() == games.size());
  const Strings raw = split(scratch.shell("pdftotext -raw a.pdf -").out, '\f');
  for (int card = 0; card < count_of(cards); ++card) {
    INFO(games[card]);
    const Strings& rules = every_variant()[card].variant.in_short;
    CHECK(all_of(rules, [&](const std::string& rule) {
      return folded(raw[card]).find(folded(rule)) != std::string::npos;
    }));
  }
  for (const Ink& ink : ink_in(scratch, "a.pdf")) {
    CHECK(
        (std::abs(ink.page.width.mm() - 100) < 0.4 && std::abs(ink.page.height.mm() - 150) < 0.4));
    CHECK(Rect::at({}, ink.page).inset(3.6_mm).holds(ink.box));
  }
}

}  // namespace boardprint::test
