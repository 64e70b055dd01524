// The fixed sentences suit any board that a user can describe.
#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace boardprint::test {

TEST_CASE("the smallest boards of every shape are described in good English", "[pages]") {
  const Scratch scratch;
  for (const char* board : {"'grid', columns = 2, rows = 1",
                            "'grid', columns = 2, rows = 2, diagonals = 'all'",
                            "'grid', columns = 3, rows = 2, diagonals = 'alternate'",
                            "'grid', columns = 4, rows = 3",
                            "'grid', mask = '''\n.-\n..'''",
                            "'cross', size = 3, arm = 1",
                            "'cross', size = 4, arm = 2",
                            "'squares', columns = 2, rows = 1",
                            "'squares', columns = 6, rows = 2",
                            "'checkerboard', size = 2, play-on = 'all'",
                            "'triangle', rows = 2",
                            "'triangle', rows = 3",
                            "'hexagon', side = 2",
                            "'six-pointed-star', tip = 1",
                            "'nested-squares', count = 1",
                            "'wheel', spokes = 3",
                            "'star-polygon', tips = 5, skip = 2",
                            "'go', size = 2",
                            "'squares', columns = 1, rows = 4",
                            "'points', points = [[0, 0], [2, 0], [5, 0]], lines = ['a1-c1']"}) {
    scratch.write("a.toml",
                  fmt::format("format = 1\nname = 'Yard'\nboard = {{ shape = {} }}", board));
    const Ran ran =
        scratch.shell("boardprint a.toml -o a.pdf && pdftotext -raw a.pdf - | tr '\\n' ' ' >a.txt");
    INFO(board << "\n" << ran.err);
    REQUIRE(ran.status == 0);
    CHECK_THAT(scratch.read("a.txt"), has("Draw it yourself"));
    CHECK(
        scratch
            .shell(
                R"(grep -oP '\b(1 (\w+ )?(line|space|slant|mark|dot|point|square|piece)s|0 (more|piece|line|space|high)|into 1|rows of \d+ from)' a.txt)")
            .out.empty());
  }
}

TEST_CASE("a fence is round the things that the board has") {
  const Scratch scratch;
  const auto [board, points, words] =
      GENERATE(std::tuple{"'grid', columns = 4, rows = 4", "a1:c3", "fence off 9 points"},
               std::tuple{"'squares', columns = 3, rows = 3", "b2", "fence off 1 square as"});
  scratch.write(
      "a.toml",
      fmt::format("format = 1\nname = 'Yard'\nboard = {{ shape = {} }}\nmarks.border = '{}'", board,
                  points));
  CHECK_THAT(scratch.shell("boardprint a.toml -o - | pdftotext -raw - - | tr '\\n' ' '").out,
             has(words));
}

}  // namespace boardprint::test
