// Nothing that we ship, and no reasonable book of a user's, is refused for want of room.
#include <fmt/core.h>

#include <set>
#include <sstream>

#include "base/containers.hpp"
#include "base/text_file.hpp"
#include "jobs/booklet.hpp"
#include "support/book.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace boardprint::test {
namespace {

void check_prints(Strings arguments) {
  const Scratch scratch;
  append(arguments, Strings{"-o", scratch / "a.pdf"});
  const Ran ran = run(arguments);
  INFO(join(arguments, " ") << "\n" << ran.err);
  CHECK(ran.status == 0);
}

}  // namespace

TEST_CASE("the tightest pages hold the longest games", "[pages][long]") {
  for (const char* id :
       {"go", "chess", "backgammon", "chinese-checkers", "latrunculi", "french-solitaire"}) {
    check_prints({id, "--template", "large-print", "--paper", "a5"});
    check_prints({id, "--template", "pocket", "--paper", "a4"});
  }
}

TEST_CASE("each kind of board prints with every template", "[pages]") {
  std::set<std::pair<Surface, bool>> seen;
  for (const std::string& id : game_ids()) {
    const Board& board = game(id).variant().rules().board();
    if (!seen.emplace(board.surface(), board.is_numbered()).second) continue;
    for (const char* design : {"pocket", "classroom", "drill", "pad"})
      check_prints({id, "--template", design, "--paper", "a4"});
  }
}

TEST_CASE("every variant prints with every template on every paper", "[.][full]") {
  for (const Entry& entry : every_variant()) {
    for (const char* paper : {"letter", "a4", "a5", "a3", "legal", "tabloid"}) {
      for (const std::string design :
           {"leaflet", "large-print", "pocket", "classroom", "drill", "pad"}) {
        if (design == "pocket" && std::string(paper) == "a5") continue;
        check_prints({entry.layout.id, "--variant", entry.variant.id, "--template", design,
                      "--paper", paper});
      }
    }
  }
}

TEST_CASE("every book prints every game, on every paper and in every binding", "[.][full]") {
  const std::string games = join(game_ids(), ",");
  for (const char* design : {"booklet", "family", "camping", "large-print"}) {
    for (const auto& [paper, binding] : {std::pair{"letter", "spiral"},
                                         {"a4", "spiral"},
                                         {"a5", "spiral"},
                                         {"legal", "none"},
                                         {"letter", "stapled"},
                                         {"a4", "stapled"}}) {
      check_prints({"booklet", "--games", games, "--template", design, "--paper", paper,
                    "--binding", binding});
    }
  }
}

TEST_CASE("a section of twenty paragraphs runs on from column to column", "[pages]") {
  const Scratch scratch;
  std::string paragraphs;
  for (int i = 1; i <= 20; ++i) {
    paragraphs += fmt::format("Paragraph {} begins. {}It ends.\n\n", i,
                              join(Strings(25, "Think before you move. "), ""));
  }
  scratch.write("long.toml",
                replaced(read_text_file(source_path("layouts/fox-and-geese.toml"))->text,
                         "Instead of stepping", paragraphs + "Instead of stepping"));
  for (const char* options : {"", "--template large-print --paper a5", "--template pocket"}) {
    const Ran ran = scratch.shell(fmt::format(
        "boardprint long.toml {} -o a.pdf && pdftotext -raw a.pdf - | tr '\\n' ' '", options));
    CHECK_THAT(ran.out, has("Fox and Geese"));
    if (std::string(options).empty())
      CHECK_THAT(ran.out, has("Paragraph 1 begins") && has("Paragraph 20 begins"));
  }
  CHECK(scratch.shell("boardprint booklet --games long.toml").status == 0);
}

TEST_CASE("fifty games on one board make a book", "[book][long]") {
  const Scratch scratch;
  const std::string picaria = read_text_file(source_path("layouts/picaria.toml"))->text;
  Strings files;
  for (int i = 1; i <= 50; ++i) {
    files.push_back(scratch.write(fmt::format("game-{}.toml", i),
                                  replaced(picaria, "\"Picaria\"", fmt::format("\"Game {}\"", i))));
  }
  const Ran ran = run({"booklet", "--games", join(files, ","), "-o", scratch / "a.pdf"});
  CHECK((ran.status == 0 && ran.err.empty()));
  CHECK(scratch.shell("pdftotext a.pdf - | grep -c 'Draw it yourself'").out == "50\n");
}

TEST_CASE("a book past the page limit is refused before any chapter is set", "[.][full]") {
  const Scratch scratch;
  BookletRequest request{.page = {.design = "large-print", .paper = "a5"}};
  for (int copy = 0; copy < 400; ++copy) {
    request.games += scratch.write(fmt::format("{}.toml", copy), game("chess").file->text) + ",";
  }
  int chapters_set = 0;
  request.progress = [&](int /*done*/, int /*total*/) { ++chapters_set; };
  request.output.path = scratch / "a.pdf";
  std::ostringstream out;
  Console console{out};
  CHECK_THROWS_WITH(print_booklet(library(), request, console), has("over 10000 pages"));
  CHECK(chapters_set == 0);
}

}  // namespace boardprint::test
