// diagram's readers, on files as people have them. The positions expected were worked out from the
// moves.
#include <random>

#include "base/containers.hpp"
#include "notation/moves.hpp"
#include "notation/positions.hpp"
#include "support/first_game.hpp"
#include "support/games.hpp"
#include "support/json.hpp"
#include "support/records.hpp"

namespace boardprint::test {
namespace {

constexpr const char* italian =
    "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4";

std::string in_utf16(const std::string& ascii) {
  std::string wide = "\xff\xfe";
  for (const char letter : ascii) wide += {letter, '\0'};
  return wide;
}

}  // namespace

TEST_CASE("a PGN reads the same however it was written") {
  const std::string plain =
      "[Event \"Club\"]\n[White \"A\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *\n";
  const Strings forms{
      plain,
      "\ufeff" + replaced(plain, "\n", "\r\n"),
      in_utf16(plain),
      replaced(plain, "Club", "Caf\xe9 \x81"),
      replaced(plain, "]\n[", "]\n\n\n["),
      replaced(plain, "O-O", "0-0"),
      replaced(plain, ". ", "."),
      replaced(plain, "Club", R"(The "Open" [A] \\)"),
      "Games from the club (spring)\n\n" + plain + "\nSent from the club\n",
      replaced(
          plain, "Nf3",
          "♘f3!? $14 {a ) comment [%clk 0:01]} (2. f4 (2. d4 1-0) exf4) ; to the line's end\n2..."),
      "% escaped\n1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 += 4 O-O±",
      "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O 1-0"};
  for (const std::string& form : forms) {
    INFO(form);
    CHECK(position_of("a.pgn", form) == italian);
  }
  CHECK(position_of("a.txt", plain) == italian);
}

TEST_CASE("a game and a move are chosen by number") {
  const std::string two =
      "[Event \"1\"]\n1. d4 d5 1-0\n[Event \"2\"]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. "
      "Ke3";
  CHECK(position_of("a.pgn", two, {"--game", "2", "--move", "4"}) == italian);
  CHECK_THAT(position_of("a.pgn", two, {"--move", "1b"}),
             has("ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w"));
  CHECK_THAT(
      drawn("a.pgn", "[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 1\"]\n23... Kb8 24. Rh8+", {"--move", "24"})
          .out,
      has("after 24. Rh8+"));
  const Scratch scratch;
  CHECK(answer({"diagram", "--game", "chess", "--after", "1. e4 e5 2.Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6",
                "--move", "4", "-o", scratch / "a.svg"})["position"] == italian);
  CHECK_THAT(drawn("a.pgn", two).out, has("game 1 of 2") && has("the end of the main line"));
  CHECK_THAT(position_of("a.pgn", two, {"--game", "3"}), has("the file holds 2"));
  CHECK_THAT(position_of("a.pgn", two, {"--move", "9"}), has("The last is 1... d5"));
  CHECK_THAT(position_of("a.pgn", two, {"--game", "2"}),
             has("a.pgn:4:46: error: move 5 by White: Ke3 is illegal"));
}

TEST_CASE("a problem shows its start, and a game may pass a draw that nobody claimed") {
  const std::string fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
  const std::string problem = "[SetUp \"1\"]\n[FEN \"" + fen + "\"]\n1. Ra6 bxa6 2. b7# 1-0";
  CHECK_THAT(drawn("a.pgn", problem).out, has(fen) && has("the start of the set-up position"));
  CHECK(position_of("a.pgn", problem, {"--move", "end"}) == "kbK5/pP6/p7/8/8/8/8/8 b - - 0 2");
  CHECK(position_of("a.fen", "\n" + fen + "\n") == fen);
  CHECK(position_of("a.epd",
                    "8/8/8/8/8/8/8/K1k5 w - -\nkbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; id \"x\";",
                    {"--game", "2"}) == fen);
  CHECK_THAT(position_of("a.pgn", join(Strings(30, "Nf3 Nf6 Ng1 Ng8"), " ")),
             has("w KQkq - 120 61"));
}

TEST_CASE("an ambiguous move names its candidates, and a broken file its line") {
  CHECK_THAT(position_of("a.pgn", "1. d4 d5 2. Nf3 Nf6\n3. Nd2"),
             has(":2:4: error: move 3 by White: Nd2 is ambiguous") && has("Nfd2 or Nbd2"));
  CHECK_THAT(position_of("a.pgn", "1. d4\n{ oops d5"), has(":2:1: error: this comment never ends"));
  CHECK_THAT(position_of("a.pgn", "1. d4 (1. e4 e5"), has("this variation never ends"));
  CHECK_THAT(position_of("a.pgn", "1. d4 -- 2. e4"), has("move 1 by Black"));
  CHECK_THAT(position_of("a.pgn", "[Variant \"Chess960\"]\n1. d4"), has("Chess960"));
  CHECK_THAT(position_of("a.pgn", ""), has("no game or position"));
  CHECK_THAT(position_of("a.pdn", "[FEN \"B:W6,7,14,15:B2\"]\n1. 2x18"),
             has("2x18 is ambiguous") && has("2x9x18") && has("2x11x18"));
}

TEST_CASE("a PDN is checkers, with White as the light side") {
  const std::string end = "oooo/oooo/oo.o/..../.o../x.../xxxx/xxxx o";
  CHECK(position_of("a.pdn", "[FEN \"W:W21,23-32,15:B1-8,12.\"]") == end);
  CHECK(position_of("a.fen", "w:B1-8,12:W15,21,23-32") == end);
  CHECK(position_of("a.pdn", "[FEN \"B:W:BK1-2.\"] *") ==
        "..../..../..../..../..../..../..../..XX x");
  const std::string traded = "oooo/o.oo/oo.o/..o./..../x.xx/xxxx/xxxx x";
  for (const char* moves :
       {"1. 11-15 22-18 2. 15x22 26x17 0-0", "1.11- 15 22 - 18! 2.15-22 26:17 {even} 1-1"}) {
    CHECK(position_of("a.txt", moves) ==
          replaced(traded, "oooo/o.oo/oo.o/..o./", "oooo/oo.o/oo.o/...o/"));
  }
  CHECK(position_of("a.pdn", "[FEN \"B:W6,14:B2\"]\n1. 2x18", {"--move", "end"}) ==
        "..../..../..../..x./..../..../..../.... o");
  CHECK(answer({"moves", "--game", "checkers", "--position",
                "W:W15,21,23-32:B1-8,12"})["position"] == end);
}

TEST_CASE("a PDN of international draughts reads the same however it was written") {
  const std::string traded = "ooooo/ooooo/ooo.o/ooo.o/..o../...../x.xxx/xxxxx/xxxxx/xxxxx x";
  for (const char* text :
       {"[GameType \"20,W,10,10,N2,0\"]\n1. 32-28 19-23 2. 28x19 14x23 *",
        "1.32-28 19-23 2.28:19 14:23 2-0", "[GameType \"20\"] 1 3228 1923 2 28x19 1423",
        "[GameType \"20\"] 1. d4-e5 g7-f6 2. e5xg7 h8xf6",
        "[FEN \"W:W31,33-50:B1-13,15-18,20,23\"]",
        "[FEN \"B:W31,33-50,19:B1-18,20\"] 2... 14x23"}) {
    INFO(text);
    CHECK(position_of("a.pdn", text, {"--move", "end"}) == traded);
  }
  // The king goes round four men either way, or is written by its two ends alone.
  for (const char* move : {"2x13x22x11x2", "2x11x22x13x2", "02x02"}) {
    CHECK(position_of("a.pdn", std::string("[FEN \"W:WK2:B7,8,17,18,45\"] 1. ") + move,
                      {"--move", "1w"}) ==
          ".X.../...../...../...../...../...../...../...../....o/..... o");
  }
  CHECK_THAT(position_of("a.pdn", "1. 32-28 19-23 2. 31-27"),
             has("move 2 by White") && has("must-capture"));
  CHECK_THAT(drawn("a.pdn", "[White \"A\"][Black \"B\"] 1. 32-28 19-23", {"--move", "1b"}).out,
             has("A against B") && has("1... 19-23"));
}

TEST_CASE("so does one of Turkish draughts") {
  const std::string crowned =
      "..X...../oo.ooooo/oo.ooooo/......../......../xx.xxxxx/xxxxxxxx/........ o";
  for (const char* text :
       {"[GameType \"30,W,8,8,A0,0\"]\n1. c3-c4 c6-c5 2. c4xc6xc8", "1. c3c4 c6c5 2. c4xc8",
        "[GameType \"30\"] 1. 43-35 19-27 2. 35x3",
        "[GameType \"30\"] [FEN \"B:WKc8,a2-h2,a3,b3,d3-h3:Ba7,b7,d7-h7,a6,b6,d6-h6\"]"}) {
    INFO(text);
    CHECK(position_of("a.pdn", text) == crowned);
  }
}

TEST_CASE("the picture of a file has White light, though it moves first") {
  const Scratch scratch;
  const auto picture = [&](const Strings& source) {
    Strings arguments{"diagram", "--png", "-o", scratch / "a.png"};
    append(arguments, source);
    REQUIRE(run(arguments).status == 0);
    return scratch.read("a.png");
  };
  CHECK((picture({scratch.write("a.fen", "W:W46:BK5")}) ==
         picture({"--game", "international-draughts", "--position", "B:WK5:B46"})));
}

TEST_CASE("other kinds of draughts are refused by name") {
  CHECK_THAT(position_of("a.pdn", "[GameType \"25\"]\n1. c3-d4"), has("Russian draughts"));
}

TEST_CASE("an SGF reads the same however it was written") {
  const std::string plain = "(;GM[1]FF[4]SZ[3];B[ba];W[aa];B[ab];W[])";
  const Strings forms{
      plain, replaced(plain, "(;", "("), replaced(plain, "W[]", "W[tt]"), in_utf16(plain),
      "From: a friend (see below)\r\n" + replaced(plain, ";", "\r\n; ") + "(;SZ[9])",
      "(;SiZe[3]C[a \\] and a ) \\\\];Black[ba](;W[aa](;B[ab];W[])(;B[bb]))(;W[cc]))",
      // The second byte of this character is a backslash.
      replaced(plain, "SZ[3]", "SZ[3]CA[Shift_JIS]PB[\x94\x5c]")};
  for (const std::string& form : forms) {
    INFO(form);
    CHECK(position_of("a.sgf", form) == ".x./x../... x prisoners=1,0 passes=1");
  }
  CHECK_THAT(drawn("a.sgf", "(;PB[\x94\x5c]PW[b])", {"--encoding", "sjis"}).out,
             has("能 against b"));
}

TEST_CASE("an SGF problem shows its start, and a handicap game its end") {
  CHECK(position_of("a.sgf", "(;SZ[4:2]AB[aa:bb]AW[da];AE[ba];W[cb])") == "x..o/xx.. o");
  CHECK(position_of("a.sgf", "(;SZ[3]HA[2]AB[aa][cc];W[bb])") == "x../.o./..x x");
  CHECK_THAT(drawn("a.sgf", "(;SZ[9]AB[cc][gg];W[ee])").out, has("the end of the main line"));
  CHECK_THAT(position_of("a.sgf", "(;SZ[21];B[tt])"),
             has("/...................x./..................... o"));
  CHECK_THAT(position_of("a.sgf", "(;SZ[9];B[jj])"), has("no point of this 9×9 board"));
  CHECK_THAT(position_of("a.sgf", "(;GM[6];B[aa])"), has("backgammon, not Go"));
  CHECK_THAT(position_of("a.sgf", "(;SZ[9];B[aa]"), has("never ends"));
}

TEST_CASE("files past the limits are refused, and deep ones within them are read") {
  CHECK_THAT(position_of("a.pgn", "1. e4 " + std::string(10'001, '(')),
             has("nest more than 10000"));
  CHECK_THAT(position_of("a.sgf", join(Strings(10'001, "(;"), "")), has("nest more than 10000"));
  CHECK_THAT(position_of("a.sgf", "(" + join(Strings(10'001, ";B[]"), "") + ")"),
             has("more than 10000 moves"));
  CHECK(position_of("a.sgf", "(;SZ[2]" + join(Strings(9000, "(;"), "") + "B[aa]" +
                                 std::string(9001, ')')) == "x./.. o");
  const Scratch scratch;
  CHECK_THAT(scratch.shell("truncate -s 65M a.pgn; boardprint diagram a.pgn").err,
             has("over 64 MB"));
}

TEST_CASE("a seeded game, written down with asides, is read back move for move") {
  const std::string id = GENERATE("chess", "checkers");
  const auto& rules = game(id).variant().equipment.rules;
  const Strings asides{" ", "\n", " {aside} ", " $2 ", " (1. a3 (1. b3)) ", "! "};
  std::mt19937 random(9);
  for (int round = 0; round < 10; ++round) {
    Position position = rules->start();
    std::string text = "1. ";
    for (int turn = 0; turn < 80 && !rules->outcome(position); ++turn) {
      const Moves moves = rules->moves(position);
      const Move& move = moves[random() % moves.size()];
      text += write_move(*rules, position, move) + asides[random() % asides.size()];
      position = rules->after(position, move);
    }
    INFO(text);
    const Record record = first_game(text, rules_of);
    CHECK(record.position() == position);
  }
}

}  // namespace boardprint::test
