// The tournament command, from the list of names to the printed page.
#include "base/containers.hpp"
#include "support/json.hpp"
#include "support/measure.hpp"

namespace boardprint::test {
namespace {

Ran with_names(const Scratch& scratch, const std::string& bytes, const Strings& more = {}) {
  Strings arguments{"tournament", "--names", scratch.write("a.csv", bytes),
                    "--json",     "-o",      scratch / "a.pdf"};
  append(arguments, more);
  return run(arguments);
}

}  // namespace

TEST_CASE("a list of names reads the same however it was saved") {
  const Scratch scratch;
  std::string utf16 = "\xff\xfe";
  for (const char letter : std::string("Name\r\nZo\xeb\r\n\"Lee, Ann\"\r\nBo \"B\" Li\r\n"))
    (utf16 += letter) += '\0';
  const Strings saved{"Zoë\nLee, Ann\nBo \"B\" Li",
                      "\ufeffNames\r\nZoë\r\n\"Lee, Ann\"\r\n\"Bo \"\"B\"\" Li\"\r\n\"\"\r\n",
                      "sep=;\nPlayer;;\nZoë;;\n;;\nLee, Ann;;\n\"Bo \"\"B\"\" Li\";;\n",
                      "Class 4\n\nFull name\n,Zoë,\n,\"Lee,\nAnn\",\n,\"Bo \"\"B\"\" Li\",\n",
                      "  Zoë\t\r\rLee,\u00a0Ann \rBo  \"B\" Li\r",
                      "1. Zoë\n2. Lee, Ann\n3. Bo \"B\" Li\n",
                      "Zo\xeb\nLee, Ann\nBo \"B\" Li",
                      utf16};
  for (const std::string& bytes : saved) {
    const Ran ran = with_names(scratch, bytes);
    INFO(bytes << ran.err);
    REQUIRE(ran.status == 0);
    CHECK(json::parse(ran.out)["names"] == json{"Zoë", "Lee, Ann", "Bo \"B\" Li"});
  }
}

TEST_CASE("names stay text") {
  const Scratch scratch;
  const Strings names{"<b>Bo</b> & Co", "*Star*_x_", "=SUM(A1)", "007", "{players}", "Scout"};
  for (const char* system : {"round-robin", "knockout", "groups"}) {
    REQUIRE(with_names(scratch, join(names, "\n"), {"--system", system}).status == 0);
    const std::string text = scratch.shell("pdftotext a.pdf -").out;
    for (const std::string& name : names) CHECK_THAT(text, has(name));
  }
}

TEST_CASE("a list that cannot be used is refused at its line") {
  const Scratch scratch;
  CHECK_THAT(with_names(scratch, "Ann\nBo\t9\nCy").err,
             has("a.csv:2") && has("more than one column"));
  CHECK_THAT(with_names(scratch, "Name,Age\nAnn,9\nBo,8\nCy,7").err,
             has("a.csv:1") && has("more than one column"));
  CHECK_THAT(with_names(scratch, "Name\nAnn\nBo").err, has("has 2 names"));
  CHECK_THAT(with_names(scratch, join(Strings(65, "Ann"), "\n")).err,
             has("a.csv:65") && has("64 players at most"));
  CHECK_THAT(with_names(scratch, "Ann\nBo\n" + std::string(61, 'x')).err,
             has("a.csv:3") && has("60 letters"));
  CHECK(!contains(scratch.files(), "a.pdf"));
  CHECK_THAT(with_names(scratch, "Ann\nBo\nAnn").err, has("warning") && has("listed twice"));
  CHECK(run({"tournament"}).status == 2);
  CHECK(run({"tournament", "--players", "65"}).status == 2);
}

TEST_CASE("the printed pairings are those of the schedule, starter first") {
  const Scratch scratch;
  const Strings names{"Ann", "Bo", "Cy", "Di", "Ed"};
  const json answer = json::parse(with_names(scratch, join(names, "\n"), {"--seed", "4"}).out);
  CHECK((answer["names"] != json(names) && sorted_set(answer["names"].get<Strings>()) == names));
  const std::string text = join(words_of(scratch.shell("pdftotext -raw a.pdf -").out), "");
  const auto player = [&](int number) {
    return std::to_string(number) + answer["names"][number - 1].get<std::string>();
  };
  int number = 0;
  for (const json& round : answer["groups"][0]["rounds"]) {
    std::string expected = "Round" + std::to_string(++number);
    for (const json& game : round["games"]) expected += player(game[0]) + player(game[1]);
    CHECK_THAT(text, has(expected + "Bye:" + player(round["bye"])));
  }
  CHECK(number == 5);
}

TEST_CASE("a tournament of any size keeps within the printer's reach", "[pages][long]") {
  const Scratch scratch;
  for (const char* options :
       {"--players 3", "--players 33 --system knockout", "--players 64 --system groups",
        "--players 27 --large-print", "--players 64 --system knockout --large-print",
        "--players 21 --paper a5 --photocopy"}) {
    INFO(options);
    REQUIRE(scratch.shell(std::string("boardprint tournament -o a.pdf ") + options).status == 0);
    for (const Ink& ink : ink_in(scratch, "a.pdf"))
      CHECK(Rect::at({}, ink.page).inset(6.1_mm, 12.4_mm).holds(ink.box));
  }
}

}  // namespace boardprint::test
