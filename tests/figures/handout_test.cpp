// Many positions on a page, and the lines, arrows and comments of the files that they come from.
#include <random>

#include "support/measure.hpp"
#include "support/records.hpp"

namespace boardprint::test {
namespace {

const std::string lesson = R"([Event "Lesson"] [White "Ann"] [Black "Bo"]
1. e4 e5 {Equal. [#] [%clk 0:01:00]} (1... c5 2. Nf3 {[#] The *Sicilian*} d6 (2... Nc6)) 2. Qh5 Nc6
3. Bc4 Nf6 {[#]} 4. Qxf7# 1-0

[Event "Problem"] [FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"]
{Mate in <two>.} 1. Ra6 {A waiting move.} bxa6 (1... Bc7 2. Rxa7#) 2. b7# 1-0

[Event "Third"]
1. d4 *
)";

const std::string tree = "(;SZ[3]AB[aa](;W[bb](;B[cc])(;B[cb]N[hane]))(;W[ca];B[ba]C[RIGHT]))";

Strings boards_on(const Scratch& scratch, const std::string& options) {
  const Ran ran = scratch.shell("boardprint diagram --json -o a.pdf " + options);
  INFO(options << ran.err);
  REQUIRE(ran.status == 0);
  Strings boards;
  const json answer = json::parse(ran.out);
  for (const json& one : answer["positions"])
    boards.push_back(words_of(one["position"].get<std::string>())[0]);
  return boards;
}

std::string page_of_handout(const Scratch& scratch, int page) {
  const std::string number = std::to_string(page);
  const std::string text =
      scratch.shell("pdftotext -raw -f " + number + " -l " + number + " a.pdf -").out;
  return join(words_of(replaced(text, "\u00a0", " ")), " ");
}

}  // namespace

TEST_CASE("a handout takes a range of games, a list of moves, or several files") {
  const Scratch scratch;
  scratch.write("a.pgn", lesson);
  scratch.write("b.fen", "8/8/8/8/8/8/8/K1k5 w\n8/8/8/8/8/8/8/K2k4 b\n");
  const std::string problem = "kbK5/pp6/1P6/8/8/8/8/R7";
  const std::string after_d4 = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR";
  CHECK(boards_on(scratch, "a.pgn --game 2-3") == Strings{problem, after_d4});
  CHECK(boards_on(scratch, "a.pgn --game 3,2") == Strings{after_d4, problem});
  CHECK(boards_on(scratch, "a.pgn --move 1,2b") ==
        Strings{"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
                "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR"});
  const Strings all = boards_on(scratch, "b.fen a.pgn");
  REQUIRE(all.size() == 2 + 3 + 1 + 1);
  CHECK((all[1] == "8/8/8/8/8/8/8/K2k4" && all[6] == after_d4));
  CHECK(boards_on(scratch, "--game achi --after 'b2 a1' --move 1,2") ==
        Strings{".../.x./...", ".../.x./o.."});
  CHECK_THAT(scratch.shell("boardprint diagram a.pgn --game 2-4").err,
             has("no game 4: the file holds 3"));
  CHECK_THAT(scratch.shell("boardprint diagram a.pgn --game all --move 2").err,
             has("a.pgn") && has("game 3: there is no move 2"));
  CHECK(scratch.shell("boardprint diagram a.pgn --per-page 13").status == 2);
}

TEST_CASE("each [#] gets a diagram, in a variation too, with its comment and its answer") {
  const Scratch scratch;
  scratch.write("a.pgn", lesson);
  const Strings boards = boards_on(scratch, "a.pgn --game 1-2 --answers --title 'A & <B>'");
  REQUIRE(boards.size() == 4);
  CHECK(boards[1] == "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R");
  CHECK_THAT(page_of_handout(scratch, 1), has("A & <B>") &&
                                              has("Ann – Bo, Lesson, after 1... e5 Equal. 2") &&
                                              has("The *Sicilian*") && has("2 Black to move") &&
                                              has("Mate in <two>.") && !has("clk") && !has("Ra6"));
  CHECK_THAT(page_of_handout(scratch, 2), has("2. Qh5 Nc6 3. Bc4 Nf6") &&
                                              has("Also recorded: 2... Nc6") && has("4. Qxf7#") &&
                                              has("1. Ra6 A waiting move. 1... bxa6 2. b7#") &&
                                              has("Also recorded: 1... Bc7 2. Rxa7#"));
  boards_on(scratch, "a.pgn --game 2 --no-captions");
  CHECK_THAT(page_of_handout(scratch, 1), !has("Mate in"));
}

TEST_CASE("an answer comes from EPD's best move, and from the line that an SGF calls right") {
  const Scratch scratch;
  scratch.write("a.epd", "kbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; id \"Morphy; 1\"; c0 \"Quiet\"\n");
  scratch.write("a.sgf", tree);
  boards_on(scratch, "a.epd a.sgf --answers");
  CHECK_THAT(page_of_handout(scratch, 1), has("Morphy; 1 Quiet"));
  CHECK_THAT(page_of_handout(scratch, 2),
             has("1. Ra6") && has("1. c3 2. b3 RIGHT") && has("Also recorded: 1. b2 2. c1"));
  scratch.write("c.pgn",
                "[FEN \"6k1/5ppp/8/8/8/8/1q3PPP/3R2K1 b - - 0 23\"]\n{Diagram [#]} 23... Qa2?? "
                "(23... h6 $1) 24. Rd8# {Alas} 1-0");
  boards_on(scratch, "c.pgn --answers");
  CHECK_THAT(page_of_handout(scratch, 1), !has("Diagram"));
  CHECK_THAT(page_of_handout(scratch, 2),
             has("23... h6! Also recorded: 23... Qa2?? 24. Rd8# (Alas)"));
  scratch.write("b.pgn", "[FEN \"k7/8/8/8/8/8/8/KR6 w\"]\n1. Rb2 (1. Qh8) *");
  CHECK_THAT(scratch.shell("boardprint diagram b.pgn --answers").err,
             has("b.pgn:2") && has("warning"));
}

TEST_CASE("any variation or node can be drawn") {
  const auto board = [](const char* name, const std::string& text, const Strings& options) {
    return words_of(position_of(name, text, options))[0];
  };
  CHECK(board("a.sgf", tree, {"--variation", "1"}) == "x../.o./..x");
  CHECK(board("a.sgf", tree, {"--variation", "2"}) == "x../.ox/...");
  CHECK(board("a.sgf", tree, {"--variation", "3", "--move", "1"}) == "x.o/.../...");
  CHECK(board("a.sgf", tree, {"--node", "0"}) == "x../.../...");
  CHECK(board("a.sgf", tree, {"--node", "5"}) == "xxo/.../...");
  CHECK(board("a.sgf", tree, {"--node", "Hane"}) == "x../.ox/...");
  CHECK(board("a.pgn", lesson, {"--variation", "3"}) ==
        "r1bqkbnr/pp1ppppp/2n5/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R");
  CHECK(board("a.pgn", replaced(lesson, ". ", ".\u00a0"), {"--variation", "3"}) ==
        board("a.pgn", lesson, {"--variation", "3"}));
  CHECK_THAT(position_of("a.sgf", tree, {"--variation", "4"}), has("from 1 (the main line) to 3"));
  CHECK_THAT(position_of("a.sgf", tree, {"--node", "6"}), has("from 0 to 5"));
  CHECK_THAT(position_of("a.pgn", lesson, {"--node", "1"}), has("only an SGF"));
}

TEST_CASE("every line of a random game tree ends with its own stones") {
  std::mt19937 random(21);
  for (int round = 0; round < 6; ++round) {
    Strings ends;
    const std::function<std::string(std::string)> grow = [&](std::string board) {
      std::size_t point = random() % 9;
      while (board[point] != '.') point = (point + 1) % 9;
      board[point] = 'x';
      std::string text = std::string(";B[") + "abc"[point % 3] + "abc"[point / 3] + "]";
      const auto branches = std::count(board.begin(), board.end(), 'x') < 4 ? random() % 3 : 0;
      if (branches == 0)
        ends.push_back(board.substr(0, 3) + "/" + board.substr(3, 3) + "/" + board.substr(6));
      for (unsigned branch = 0; branch < branches; ++branch) text += "(" + grow(board) + ")";
      return text;
    };
    const Scratch scratch;
    scratch.write("a.sgf", "(;SZ[3]" + grow(".........") + ")");
    CHECK(boards_on(scratch, "a.sgf --variation all") == ends);
  }
}

TEST_CASE("arrows and rings stand on their squares, from the options or from the file") {
  const Scratch scratch;
  const auto drawn_with = [&](const std::string& comment, const std::string& options) {
    scratch.write("a.pgn", "1. e4 {" + comment + "} *");
    CHECK(scratch.shell("boardprint diagram --pitch 10mm -o a.pdf " + options + " a.pgn").status ==
          0);
    return scratch.read("a.pdf");
  };
  const std::string bare = drawn_with("", "");
  const std::size_t before = lines_in(scratch, "a.pdf")[0].size();
  const std::string arrow = drawn_with("", "--arrow a1-a8");
  const std::vector<DrawnLine> lines = lines_in(scratch, "a.pdf")[0];
  REQUIRE(lines.size() > before);
  // The board's left edge is 2.2 mm in from the page's.
  CHECK(lines.back().from.x.mm() == Approx(7.2).margin(0.1));
  CHECK((lines.back().to.x.mm() == Approx(7.2).margin(0.1) && lines.back().from.y > 70_mm &&
         lines.back().to.y < 15_mm));
  CHECK(drawn_with("[%cal Ra1a8]", "") == arrow);
  const std::string rings = drawn_with("", "--mark d5 --mark e4");
  CHECK((rings != bare && rings == drawn_with("[%csl Gd5,Ye4]", "")));
  CHECK(drawn_with("[%csl Gd5]", "--color") != drawn_with("[%csl Rd5]", "--color"));
  CHECK_THAT(scratch.shell("boardprint diagram a.pgn --arrow e2-e9").err, has("e9"));
  for (const char* game :
       {"kalah --arrow a1-c1", "backgammon --arrow 24-18", "checkers --arrow 11-15 --mark 19"}) {
    CHECK(scratch.shell(std::string("boardprint diagram ") + game).status == 0);
  }
}

TEST_CASE("pictures of different games of one file get different names") {
  const Scratch scratch;
  scratch.write("a.pgn", lesson);
  scratch.shell(
      "for o in '' '--game 2' '--game 3' '--variation 2' '--game all'; do boardprint diagram a.pgn "
      "$o; done");
  CHECK(words_of(scratch.shell("LC_ALL=C ls out").out) ==
        Strings{"a-game-2.pdf", "a-game-3.pdf", "a-handout.pdf", "a-variation-2.pdf", "a.pdf"});
}

TEST_CASE("from one to twelve on a page, nothing is lost or out of reach", "[pages][long]") {
  const Scratch scratch;
  scratch.write("a.pgn", join(Strings(13, "[White \"A\"] [Black \"B\"]\n1. e4 {" +
                                              join(Strings(150, "word"), " ") + "} *"),
                              "\n"));
  for (int each = 1; each <= 12; ++each) {
    INFO(each);
    const Ran ran = scratch.shell("boardprint diagram a.pgn -o a.pdf --paper letter --per-page " +
                                  std::to_string(each));
    CHECK((ran.err.find("cut short") != std::string::npos) ==
          (scratch.shell("pdftotext a.pdf -").out.find("…") != std::string::npos));
    const std::vector<Ink> pages = ink_in(scratch, "a.pdf");
    CHECK(count_of(pages) == (12 + each) / each);
    for (const Ink& ink : pages)
      CHECK(Rect::at({}, ink.page).inset(6.1_mm, 12.4_mm).holds(ink.box));
    CHECK(scratch.shell("pdftotext a.pdf - | grep -o 'Black to move' | wc -l").out == "13\n");
  }
  scratch.write("b.fen", join(Strings(2001, "8/8/8/8/8/8/8/K1k5 w"), "\n"));
  CHECK_THAT(scratch.shell("boardprint diagram b.fen --game all").err,
             has("2000 positions at most"));
}

}  // namespace boardprint::test
