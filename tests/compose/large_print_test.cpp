// Large print loses nothing that the ordinary pages show, and uses its room.
#include <fmt/core.h>

#include "base/containers.hpp"
#include "support/book.hpp"
#include "support/catch.hpp"

namespace boardprint::test {

TEST_CASE("a crowded board keeps its labels in large print", "[pages]") {
  const Scratch scratch;
  for (const auto& [id, label] : {std::pair{"ludo", "Start"},
                                  {"backgammon", "24"},
                                  {"checkers", "32"},
                                  {"french-solitaire", "d4"}}) {
    INFO(id);
    const Ran ran =
        scratch.shell(fmt::format("boardprint {} --large-print --only board --paper letter -o "
                                  "a.pdf >/dev/null && pdftotext a.pdf -",
                                  id));
    CHECK(contains(words_of(ran.out), label));
  }
}

TEST_CASE("in large print, pictures fill the pages that a rule would leave half empty", "[book]") {
  const Book book("--games tablut,fox-and-geese,alquerque --template large-print --paper letter");
  for (const auto& [id, chapter] : book.chapters()) {
    const auto [first, length] = chapter;
    for (int page = first; page < first + length - 1; ++page) {
      Length lowest;
      for (const Word& word : book.words) {
        // Not the tab, nor the foot.
        const bool is_in_body =
            word.box.left > 12_mm && word.box.right < 204_mm && word.box.bottom < 258_mm;
        if (word.page == page && is_in_body) lowest = std::max(lowest, word.box.bottom);
      }
      INFO(id << ", page " << page);
      CHECK(lowest > 155_mm);
    }
  }
}

}  // namespace boardprint::test
