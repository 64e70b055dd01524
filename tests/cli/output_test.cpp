// An output never costs the user a file, and never misleads about what it is.
#include <fmt/format.h>

#include "base/containers.hpp"
#include "support/json.hpp"

namespace boardprint::test {

TEST_CASE("an output that names an input is refused, by whatever path or link") {
  const Scratch scratch;
  REQUIRE(scratch.shell("boardprint new a && mkdir in && ln -s .. in/up").status == 0);
  scratch.write("game.pgn", "1. e4 *");
  scratch.write("base.toml", "format = 1\nextends = 'booklet'\nbook.prose.welcome = 'hello.md'");
  scratch.write("mine.toml", "format = 1\nextends = 'base.toml'");
  scratch.write("hello.md", "# Hello");
  REQUIRE(scratch
              .shell("ln -s game.pgn soft.pdf && ln game.pgn hard.pdf && ln -s a.toml page-2.svg "
                     "&& ln -s a.toml b-order.txt")
              .status == 0);
  const std::string sums = "cksum game.pgn *.toml hello.md";
  const std::string before = scratch.shell(sums).out;
  for (const char* line :
       {"diagram game.pgn -o game.pgn", "diagram game.pgn -o soft.pdf",
        "diagram soft.pdf -o game.pgn", "diagram game.pgn -o hard.pdf",
        "diagram game.pgn -o in/up/game.pgn", "diagram game.pgn -o new/../game.pgn",
        "diagram - -o game.pgn <game.pgn", "diagram --game ./a.toml -o a.toml",
        "--game ./a.toml -o \"$PWD/a.toml\"", "--game ./a.toml -o page.svg",
        "achi --template ./mine.toml -o mine.toml", "achi --template ./mine.toml -o base.toml",
        "booklet --games ./a.toml -o a.toml", "booklet --games ./a.toml --printer shop -o b.pdf",
        "booklet --games achi --template ./mine.toml -o hello.md"}) {
    INFO(line);
    const Ran ran = scratch.shell(fmt::format("boardprint {}", line));
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, has("would destroy the input"));
    CHECK(scratch.shell(sums).out == before);
  }
}

TEST_CASE("every way to standard output is as -o -") {
  const Scratch scratch;
  const std::string print = "boardprint achi --only board -o ";
  const Ran plain = scratch.shell("ln -s /dev/stdout link; " + print + "-");
  for (const char* path : {"/dev/stdout", "/dev/fd/1", "link", "/dev/stdout | cat"}) {
    const Ran ran = scratch.shell(print + path);
    CHECK((ran.out == plain.out && ran.err == plain.err));
  }
  CHECK(plain.out.ends_with("%%EOF\n"));
}

TEST_CASE("a link is written through, even if it leads nowhere yet") {
  const Scratch scratch;
  CHECK(scratch
            .shell("mkdir far && ln -s far/b.pdf a.pdf && ln -s c.pdf far/b.pdf && boardprint achi "
                   "-o a.pdf && "
                   "test -L a.pdf -a -L far/b.pdf")
            .status == 0);
  CHECK(scratch.read("far/c.pdf").starts_with("%PDF"));
}

TEST_CASE("an interrupted run leaves earlier files whole, and no hidden ones") {
  const Scratch scratch;
  const auto [signal, number] =
      GENERATE(std::pair{"INT", 2}, std::pair{"TERM", 15}, std::pair{"HUP", 1});
  scratch.write("a-1.svg", "earlier");
  // The second page is a pipe that nobody reads, so the run waits there with the first half done.
  scratch.write("try", fmt::format(R"(set -m; mkfifo a-2.svg; boardprint achi -o a.svg &
until ls .boardprint-* || ! kill -0 $!; do sleep 0.05; done >/dev/null; sleep 0.1; kill -{} $!; wait $!; echo $?)",
                                   signal));
  CHECK(scratch.shell("env --default-signal bash try").out == fmt::format("{}\n", 128 + number));
  CHECK(scratch.files() == Strings{"a-1.svg", "a-2.svg", "try"});
  CHECK(scratch.read("a-1.svg") == "earlier");
}

TEST_CASE("a name that promises another format is warned of") {
  const Scratch scratch;
  const auto said = [&](const std::string& options) {
    return scratch.shell("boardprint achi --only board " + options).err;
  };
  CHECK_THAT(said("-o x.dxf --template laser"), has("warning: x.dxf holds SVG"));
  CHECK_THAT(said("-o x.jpg --png"), has("warning: x.jpg holds PNG"));
  CHECK_THAT(said("-o x.docx"), has("warning: x.docx holds PDF"));
  CHECK(scratch.read("x.docx").starts_with("%PDF"));
  CHECK(said("-o X.PDF").empty());
}

TEST_CASE("what an earlier run left beside the output is named") {
  const Scratch scratch;
  for (const char* name :
       {"a-1.svg", "a-2.svg", "a-3.svg", "a-4.svg", "a-2024.svg", "b-order.txt"}) {
    scratch.write(name, "earlier");
  }
  CHECK_THAT(
      scratch.shell("boardprint achi --only board,pieces -o a.svg").err,
      has("warning: left from an earlier run, and no part of this one: a-3.svg and a-4.svg\n"));
  CHECK_THAT(scratch.shell("boardprint achi --only board -o a.svg").err,
             has(": a-1.svg, a-2.svg, a-3.svg and a-4.svg\n"));
  CHECK_THAT(scratch.shell("boardprint booklet --games achi -o b.pdf").err, has(": b-order.txt\n"));
  CHECK(scratch.read("a-4.svg") == "earlier");
  CHECK(scratch.shell("boardprint booklet --games achi --printer shop -o b.pdf").err.empty());
}

TEST_CASE("bytes that are not UTF-8 become a replacement character in a valid output") {
  const Scratch scratch;
  scratch.write("Caf\xe9.pgn", "1. e4 *");
  REQUIRE(scratch.shell("boardprint new 'Caf\xe9' && cp Caf*.toml 'b\xe9.toml'").status == 0);
  for (const char* line :
       {"diagram chess --caption 'Caf\xe9'", "diagram 'Caf\xe9.pgn'", "--only board Caf*.toml"}) {
    INFO(line);
    CHECK(scratch
              .shell(fmt::format(
                  "boardprint {0} -o a.svg && rsvg-convert a.svg && boardprint {0} -o a.pdf", line))
              .status == 0);
    CHECK_THAT(scratch.shell("pdfinfo a.pdf").out, has("Caf\ufffd"));
  }
  const Ran book = scratch.shell(
      "boardprint booklet --games 'b\xe9.toml' --title 'Caf\xe9' -o - | pdftotext - -");
  CHECK_THAT(book.out, has("Caf\ufffd"));
  CHECK_THAT(book.err, has("--title is not UTF-8"));
  CHECK(json::parse(scratch.shell("boardprint diagram 'Caf\xe9.pgn' --json").out)["output"] ==
        "out/Caf\ufffd.pdf");
}

TEST_CASE("no control character reaches the terminal") {
  const Scratch scratch;
  const std::string odd = R"(A\u001b[31m\u009b\u0007\u007f\rB)";
  REQUIRE(scratch.shell("mkdir -p boardprint/layouts").status == 0);
  scratch.write(
      "boardprint/layouts/a.toml",
      fmt::format("format = 1\nname = \"{0}\"\norigin = \"{0}\"\n"
                  "board = {{ shape = 'grid', columns = 3, rows = 3 }}\n[variants.\"{0}\"]",
                  odd));
  scratch.write("b\x1b.toml", "format = 1\n\"\\u001b\" = 1 # \x1b[2J\xc2\x9b");
  scratch.write("c.pgn", "[White \"\x1b]0;x\x07\"]\n[Black \"\xc2\x9b\"]\n1. e4 *");
  for (const char* line : {"show a", "list", "show a --variant x", "check b*.toml", "diagram c.pgn",
                           "list --json", "'\x1b'"}) {
    const Ran ran = scratch.shell(fmt::format("XDG_DATA_HOME=$PWD boardprint {}", line));
    const std::string said = ran.out + ran.err;
    INFO(line);
    CHECK(said.find_first_of("\x1b\x07\x7f\r\x9b") == std::string::npos);
    CHECK_THAT(said, has("\\u001b"));
  }
  CHECK(answer({"show", scratch / "boardprint/layouts/a.toml"})["name"] ==
        json::parse('"' + odd + '"'));
}

TEST_CASE("work that is cut or taped asks to be printed on one side") {
  const Scratch scratch;
  const auto asks = [&](const std::string& options) {
    const Ran ran = scratch.shell("boardprint " + options +
                                  " -o a.pdf && qpdf --qdf --object-streams=disable a.pdf -");
    const bool does = ran.out.find("/Duplex /Simplex") != std::string::npos;
    CHECK(does == (ran.out.find("on one side only") != std::string::npos));
    return does;
  };
  for (const char* options : {"chess --pitch 57mm", "achi --only pieces", "achi --template pocket",
                              "achi --template classroom", "achi --template drill"}) {
    INFO(options);
    CHECK(asks(options));
  }
  CHECK_FALSE(asks("achi"));
}

}  // namespace boardprint::test
