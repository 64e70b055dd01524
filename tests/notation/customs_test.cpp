// What the formats' specifications allow, and what players really write. The positions expected
// were worked out from the moves.
#include "support/first_game.hpp"
#include "support/games.hpp"
#include "support/records.hpp"

namespace boardprint::test {
namespace {

Record record_of(const std::string& text) { return first_game(text, rules_of); }

std::string marks_on(const Moment& moment) {
  std::string marks;
  for (const Mark& mark : moment.marks) marks += mark.kind == Mark::Kind::text ? mark.text : "+";
  return marks;
}

json report_on(const std::string& name, const std::string& bytes, const Strings& more = {}) {
  const Ran ran = drawn(name, bytes, more);
  INFO(ran.err);
  REQUIRE(ran.status == 0);
  return json::parse(ran.out);
}

}  // namespace

TEST_CASE("an encoding that is guessed is named, with its cure") {
  const std::string sgf = "(;SZ[3]PB[\x83\x5c];B[aa];W[cc])";
  CHECK_THAT(drawn("a.sgf", sgf).err, has("warning") && has("windows-1252") && has("--encoding"));
  const Ran told = drawn("a.sgf", sgf, {"--encoding", "Shift_JIS"});
  CHECK(told.err.empty());
  CHECK_THAT(told.out, has("x../.../..o"));
  CHECK_THAT(drawn("a.sgf", "(;CA[UTF-8]PB[本因坊\xff]PW[秀策])").out,
             has("本因坊\ufffd against 秀策"));
}

TEST_CASE("marks belong to their own node") {
  CHECK(marks_on(record_of("(;SZ[9]AB[cc];TR[cc]SQ[gg];LB[cc:A][gg:B])").moments.back()) == "AB");
  const Record record = record_of("(;SZ[9]AB[cc]LB[aa:S];C[solve];B[dd]TR[dd];LB[aa:A];C[done])");
  CHECK(marks_on(record.moments.front()) == "S");
  CHECK(marks_on(*record.latest_move()) == "+");
  CHECK(marks_on(record.moments.back()).empty());
}

TEST_CASE("stones set up after a move are no part of it") {
  const std::string sgf = "(;SZ[3];B[aa];W[bb];AE[aa]AB[cc];B[ca];AW[ac])";
  CHECK(position_of("a.sgf", sgf, {"--move", "2"}) == "x../.o./... x");
  CHECK(position_of("a.sgf", sgf, {"--move", "3", "--last-move"}) == "..x/.o./..x o");
  const json end = report_on("a.sgf", sgf, {"--numbers"});
  CHECK(end["position"] == "..x/.o./o.x o");
  CHECK(end["turns"] == 3);
}

TEST_CASE("an SGF's move is played even if it is illegal, with a warning") {
  const std::vector<std::array<std::string, 3>> cases{
      {"(;SZ[3];B[aa];W[ca];B[];W[bb];B[];W[ab];B[ba];W[cc])", "(suicide)",
       "..o/oo./..o x prisoners=0,2"},
      {"(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])", "(ko)",
       ".xo./xo.o/.xo./.... x ko=c3 prisoners=1,1"},
      {"(;SZ[3];B[aa];W[aa])", "(occupied)", "o../.../... x"}};
  for (const auto& one : cases) {
    const Ran ran = drawn("a.sgf", one[0], {"--move", "end", "--last-move"});
    CHECK_THAT(ran.err, has("warning") && has(one[1]));
    CHECK_THAT(ran.out, has('"' + one[2] + '"'));
  }
}

TEST_CASE("moves have the numbers that their file gives them") {
  const std::string sgf = "(;SZ[3];B[aa];MN[50]W[bb];B[cc])";
  CHECK(position_of("a.sgf", sgf, {"--move", "50"}) == "x../.o./... x");
  CHECK_THAT(drawn("a.sgf", sgf, {"--from", "51"}).out, has("after 51. c1"));
  const auto shown = [](const std::string& moves, const char* move) {
    return report_on("a.pdn", "[FEN \"W:W21-32:B1-12\"]\n" + moves, {"--move", move})["shows"]
        .get<std::string>();
  };
  const std::string white_first = "1. 22-18 11-15 2. 18x11 8x15 3. 21-17";
  CHECK(shown(white_first, "1b") == "after 1... 11-15");
  CHECK(shown(white_first, "2b") == "after 2... 8x15");
  CHECK(shown(white_first, "2") == "after 2. 18x11");
  for (const std::string first : {"1...", "1. ...", "1."}) {
    CHECK(shown(first + " 22-18 2. 11-15 18x11 3. 8x15", "2w") == "after 2... 18x11");
  }
  CHECK_THAT(drawn("a.pgn", "1. e4 e5 20. Nf3 Nc6", {"--move", "20b"}).out, has("20... Nc6"));
}

TEST_CASE("games are told apart however tightly they are written") {
  const std::vector<std::array<std::string, 3>> cases{
      {"a.pdn", "1. 11-15 23-19*\n1. 9-13 *", "1. 9-13"},
      {"a.pdn", "1. 11-15*1. 9-13*", "1. 9-13"},
      {"a.pdn", "1. 11-15 23-19\n1. 9-13", "1. 9-13"},
      {"a.pdn", "11-15 23-19*\n9-13*", "1. 9-13"},
      {"a.pgn", "1. e4 e5*\n1. d4*", "1. d4"},
      {"a.pgn", "1. f3 e5 2. g4 Qh4#0-1 1. d4", "1. d4"}};
  for (const auto& one : cases) {
    INFO(one[1]);
    CHECK(report_on(one[0], one[1], {"--game", "2"})["shows"] ==
          "game 2 of 2, the end of the main line, after " + one[2]);
  }
  const json starred = report_on("a.pdn", "1. 11-15* 23-19!* 2. 8-11 *");
  CHECK((starred["games"] == 1 && starred["turns"] == 3));
}

TEST_CASE("of two routes, the one that lets the game go on is meant") {
  const std::string start = "[FEN \"B:W6,7,14,15:B2\"] 1. 2x18 ";
  CHECK_THAT(drawn("a.pdn", start + "7-2 *", {"--move", "1"}).out, has("2x9x18"));
  CHECK_THAT(drawn("a.pdn", start + "6-2 *", {"--move", "1"}).out, has("2x11x18"));
}

TEST_CASE("PDN 3.0 is read in all its forms") {
  const std::string expected = "oooo/oooo/o.oo/.o../.x../x.xx/xxxx/xxxx x";
  for (const char* text :
       {"[GameType \"21,W,8,8,N1,0\"] 1. 11-15 23-19", "1. 11-15 % good (or not\n23-19%so\n*",
        "/FEN \"B:W21-32:B1-12\"/ 1. 11-15 23-19", "1. 9-13 /FEN \"W:W21-32:B1-10,12,15\"/ 23-19",
        "[FEN \"?:W21-32:B1-12\"] 1. 11-15 23-19", "[FEN \"?:W21-32:B1-10,12,15\"] 1... 23-19",
        "[GameType \"21,B,8,8,A0,0\"] 1. c3-d4 d6-c5", "[GameType \"21\"] 1. f6-e5 e3f4",
        "[GameType \"21,B,8,8,A0,0\"] [FEN \"W:W21-32:B1-10,12,d4\"] d6-c5"}) {
    INFO(text);
    CHECK(position_of("a.pdn", text, {"--move", "end"}) == expected);
  }
  CHECK(position_of("a.pdn", "[FEN \"?:W18,K30:B7,12\"] *") ==
        "..O./..../..../..o./..../x.../.x../.... x");
  CHECK(position_of("a.pdn", "1. 32-28 18-23 *") ==
        "ooooo/ooooo/ooooo/oo.oo/..o../..x../x.xxx/xxxxx/xxxxx/xxxxx x");
  CHECK_THAT(position_of("a.pdn", "1. 11-15 37-32"), has("international draughts (10×10)"));
  CHECK_THAT(drawn("a.pdn", "[GameType \"21,W,8,8,A0,0\"] 1. c3-d4").out, has("after 1. 22-18"));
  CHECK_THAT(position_of("a.pdn", "1. c3-d4"), has("[GameType \"21\"]"));
}

TEST_CASE("EPD's counts are read, and its other operations passed over") {
  const std::string rows = "4k3/8/8/8/8/8/8/4K2R w K - ";
  CHECK(position_of("a.epd", rows + "bm O-O; hmvc 7; fmvn 42;") == rows + "7 42");
  CHECK(position_of("a.epd", rows + "fmvn 42") == rows + "0 42");
  CHECK(position_of("a.epd", rows + "3 9; D1 15; D2 66") == rows + "3 9");
  CHECK(answer({"moves", "chess", "--position", rows + "0 1 ;D1 15"})["moves"].size() == 15);
}

TEST_CASE("castling rights that cannot be kept are warned of") {
  const auto said = [](const std::string& fen) {
    return run({"moves", "chess", "--position", fen}).err;
  };
  CHECK_THAT(said("1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq - 0 1"),
             has("warning: the castling rights KQkq are taken as -"));
  CHECK_THAT(said("1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb -"), has("are taken as Kk"));
  CHECK(said("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -").empty());
}

TEST_CASE("a diagram draws any position, though moves needs a sound one") {
  const Scratch scratch;
  const std::vector<std::array<std::string, 3>> cases{
      {"chess", "8/8/8/3N4/8/8/8/8 w - - 0 1", ""},
      {"chess", "8/8/8/8/8/8/8/8", " w - - 0 1"},
      {"chess", "KKkk4/8/8/8/8/8/8/PPPPpppp b", " - - 0 1"},
      {"tic-tac-toe", "x../.o./...", " x"},
      {"go", "xo......./o........" + join(Strings(7, "/........."), "") + " x", ""}};
  for (const auto& one : cases) {
    CHECK(answer({"diagram", one[0], "--position", one[1], "--to-move", "-o",
                  scratch / "a.svg"})["position"] == one[1] + one[2]);
    CHECK(run({"moves", one[0], "--position", one[1]}).status == 1);
  }
  CHECK(position_of("a.fen", "8/8/8/3N4/8/8/8/8") == cases[0][1]);
  CHECK_THAT(position_of("a.pgn", "[FEN \"" + cases[0][1] + "\"] 1. Nf6", {"--move", "end"}),
             has("8/8/5N2/"));
}

TEST_CASE("Reversi is read as its players write it") {
  const auto after = [](const std::string& line) {
    return answer({"moves", "reversi", "--after", line})["position"];
  };
  for (const char* line : {"f5 d6 c3 d3 c4", "f5d6c3d3c4", "F5D6C3D3C4", "1. f5 d6 2. c3 d3 3. c4",
                           "f4 d3 c6 d6 c5", "f4d3c6d6c5"}) {
    INFO(line);
    CHECK(after(line) ==
          "......../......../..xo..../..xxx.../...oxx../...o..../......../........ o");
  }
  // Dark has no ninth move, and a transcript leaves the pass out.
  CHECK(after("d3c3b3b2f5a3a1c1 e3") == after("d3c3b3b2f5a3a1c1 pass e3"));
}

}  // namespace boardprint::test
