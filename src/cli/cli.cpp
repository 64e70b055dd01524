#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <ostream>

#include "base/containers.hpp"
#include "cli/progress.hpp"
#include "jobs/booklet.hpp"
#include "jobs/print.hpp"
#include "jobs/reports.hpp"

namespace boardprint {
namespace {

enum Status { success = 0, bad_input = 1, wrong_usage = 2 };

class CommandLine {
 public:
  CommandLine(const Library& library, std::ostream& out, std::ostream& err, bool err_is_terminal)
      : library_(library), out_(out), err_(err), terminal_(err_is_terminal ? &err : nullptr) {
    app_.set_version_flag("--version", "boardprint " BOARDPRINT_VERSION);
    app_.footer("Try: boardprint --game fox-and-geese --pdf");
    app_.require_subcommand(0, 1);
    app_.allow_extras();
    define_print();
    define_booklet();
    define_reports();
  }

  int run(Strings arguments) {
    try {
      std::reverse(arguments.begin(), arguments.end());
      app_.parse(arguments);
      refuse_strays();
      return dispatch();
    } catch (const CLI::Success& answered) {
      return app_.exit(answered, out_, err_);
    } catch (const CLI::ParseError& error) {
      err_ << describe({{}, error.what(), "\"boardprint --help\" lists the commands and options."});
      return wrong_usage;
    }
  }

 private:
  /// An option given as "" is a slip, most often an unset variable in a script.
  static CLI::Option* text(CLI::App& command, const char* flag, std::string& into, const char* type,
                           const char* help) {
    const auto not_empty = [](const std::string& typed) {
      return typed.empty() ? "it is empty" : "";
    };
    return command.add_option(flag, into, help)->type_name(type)->check(not_empty);
  }

  static CLI::Option* define_game(CLI::App& command, std::string& game, std::string& variant) {
    CLI::Option* option =
        text(command, "--game", game, "GAME", "A game's id or name, or the path of a layout");
    text(command, "--variant", variant, "ID", "One of the game's variants; the first by default");
    return option;
  }

  static void define_pages(CLI::App& command, PageOptions& page, OutputRequest& output,
                           const char* templates) {
    const auto format = [&](const char* flag, Format chosen, const char* help) {
      return command.add_flag_callback(
          flag, [&output, chosen] { output.format = chosen; }, help);
    };
    auto* pdf = format("--pdf", Format::pdf, "Write a PDF (the default)");
    auto* svg = format("--svg", Format::svg, "Write SVG, one file for each page")->excludes(pdf);
    format("--png", Format::png, "Write PNG, one file for each page")->excludes(pdf)->excludes(svg);
    command.add_option("--dpi", output.dots_per_inch, "Dots per inch of a PNG; 150 by default")
        ->check(CLI::Range(20, 1200));
    text(command, "-o,--output", output.path, "PATH",
         "A file, a folder, or - for standard output; out/ by default");
    text(command, "--template", page.design, "NAME", templates);
    text(command, "--paper", page.paper, "PAPER",
         "letter, a4, a5, a3, legal, tabloid or a size like 200x250mm");
    text(command, "--margin", page.margin, "LENGTH",
         "What the printer cannot reach, on every side");
    command.add_flag("--color", page.in_color, "Color instead of black and white");
  }

  void define_booklet() {
    CLI::App& command = *app_.add_subcommand("booklet", "Print the book");
    command.footer("");
    define_pages(command, book_.page, book_.output,
                 "booklet (the default), family, camping, large-print, or a path");
    text(command, "--games", book_.games, "GAMES", "Only these, with commas");
    text(command, "--title", book_.title, "TEXT", "The title on the cover");
    text(command, "--binding", book_.binding, "KIND", "spiral, stapled or none");
    text(command, "--duplex", book_.duplex, "FLIP",
         "How the printer turns sheets: long, short, manual or off");
    text(command, "--printer", book_.printer, "WHERE",
         "home, or shop for covers of their own and an order note");
    command.add_flag("--punch-guides", book_.punch_guides, "Mark where the coil's holes go");
    command.add_flag("--test-sheet", book_.test_sheet,
                     "Print only one sheet, to try the two-sided settings");
  }

  void close_with(const std::string& line, const OutputRequest& output) {
    if (out_.flush()) (output.path == "-" ? err_ : out_) << line << '\n';
  }

  void booklet() {
    BookletReport printed;
    {
      Progress progress(terminal_);
      book_.progress = [&](int done, int total) { progress.show(done, total); };
      printed = print_booklet(library_, book_, out_);
    }
    if (!printed.warning.empty()) err_ << describe({{}, printed.warning}, "warning");
    close_with(printed.closing, book_.output);
  }

  void define_print() {
    define_game(app_, print_.game, print_.variant);
    PageOptions& page = print_.page;
    define_pages(app_, page, print_.output,
                 "leaflet (the default), large-print, pocket, classroom, drill, laser, or a path");
    text(app_, "--only", print_.only, "PARTS",
         "Any of rules, drawing, board and pieces, with commas");
    text(app_, "--piece", print_.piece, "PIECE",
         "Size the board for penny, quarter, euro, bottle-cap, go-stone… or a diameter");
    text(app_, "--pitch", print_.pitch, "LENGTH",
         "The distance between neighboring points, or a square's side; 22x23.7mm for oblongs");
    text(app_, "--measured", page.measured, "LENGTHS",
         "What the two 100 mm rulers measured, to correct for it: 99.5mm,100.2mm");
    text(app_, "--counters", page.counters, "SHAPE",
         "Pieces to cut out: round, square or standing");
    text(app_, "--hole", page.hole, "LENGTH", "Drill and laser: the holes' diameter");
    text(app_, "--border", page.border, "LENGTH",
         "Drill and laser: from the outermost holes to the edge");
    text(app_, "--kerf", page.kerf, "LENGTH", "Laser: how much the beam burns away");
    text(app_, "--cut-color", page.cut_color, "COLOR",
         "Laser: the color that cuts; red by default");
    text(app_, "--engrave-color", page.engrave_color, "COLOR",
         "Laser: the color that engraves; blue by default");
  }

  CLI::App* report(const char* name, const char* help) {
    CLI::App* command = app_.add_subcommand(name, help);
    command->footer("");
    command->add_flag_callback(
        "--json", [this] { voice_ = Voice::json; }, "Answer in JSON");
    return command;
  }

  void define_reports() {
    const CLI::Range count(1, 100'000);
    CLI::App* list = report("list", "List the games");
    list->add_option("--players", filter_.players, "Only games for this many players")
        ->check(count);
    list->add_option("--minutes", filter_.minutes, "Only games that can take this long or less")
        ->check(count);
    list->add_option("--pieces", filter_.pieces, "Only games that need this many pieces or fewer")
        ->check(count);

    define_game(*report("show", "Show a game's rules and start position as text"), asked_.game,
                asked_.variant)
        ->required();

    CLI::App* moves = report("moves", "List the legal moves of a position");
    define_game(*moves, asked_.game, asked_.variant)->required();
    text(*moves, "--position", asked_.position, "POSITION", "A position other than the start");
    moves->add_option("--after", asked_.after, "Moves to play first, parted by spaces")
        ->type_name("MOVES");
    text(*moves, "--dice", asked_.dice, "ROLL", "The backgammon roll to play, such as 65");
    moves->add_option("--depth", depth_, "Only count the sequences of this many turns")
        ->check(CLI::Range(0, 100));

    report("check", "Validate layouts and replay their examples")
        ->add_option("files", files_, "Layouts or games; the whole catalog by default");
  }

  void refuse_strays() {
    const auto chosen = app_.get_subcommands();
    const CLI::App& command = chosen.empty() ? app_ : *chosen.front();
    for (const CLI::Option* option : app_.get_options()) {
      if (chosen.empty() || option->count() == 0) continue;
      throw CLI::ValidationError(option->get_name() + " cannot stand before \"" +
                                 command.get_name() + "\"");
    }
    const Strings strays = app_.remaining(true);
    if (strays.empty()) return;
    Strings known;
    for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
    for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    const std::string guess = did_you_mean(strays.front(), known);
    throw CLI::ValidationError("\"" + strays.front() + "\" is no command or option here." +
                               (guess.starts_with("Did") ? " " + guess : ""));
  }

  int check() {
    const CheckReport checked = check_layouts(library_, files_);
    if (voice_ == Voice::words) {
      for (const Problem& problem : checked.errors) err_ << describe(problem);
      for (const Problem& problem : checked.warnings) err_ << describe(problem, "warning");
    }
    out_ << checked.summary(voice_);
    return checked.errors.empty() ? success : bad_input;
  }

  int dispatch() {
    if (app_.got_subcommand("check")) return check();
    if (app_.got_subcommand("list")) {
      out_ << list_games(library_, filter_, voice_);
    } else if (app_.got_subcommand("booklet")) {
      booklet();
    } else if (app_.got_subcommand("show")) {
      out_ << show_game(library_, asked_.game, asked_.variant, voice_);
    } else if (app_.got_subcommand("moves")) {
      out_ << (depth_ ? count_moves(library_, asked_, *depth_)
                      : list_moves(library_, asked_, voice_));
    } else {
      if (print_.game.empty()) {
        throw CLI::ValidationError("name a game with --game, or a command such as \"list\"");
      }
      close_with(print_game(library_, print_, out_), print_.output);
    }
    return success;
  }

  const Library& library_;
  std::ostream& out_;
  std::ostream& err_;
  std::ostream* terminal_;
  CLI::App app_{"Prints traditional board games: true-size boards and illustrated rules.",
                "boardprint"};
  PrintRequest print_;
  BookletRequest book_;
  PositionRequest asked_;
  ListFilter filter_;
  std::optional<int> depth_;
  Strings files_;
  Voice voice_ = Voice::words;
};

}  // namespace

int run_command_line(const Library& library, Strings arguments, std::ostream& out,
                     std::ostream& err, bool err_is_terminal) {
  try {
    const int status = CommandLine(library, out, err, err_is_terminal).run(std::move(arguments));
    if (!out.flush()) {
      throw Error("cannot write to standard output", "Check that the disk is not full.");
    }
    return status;
  } catch (const Error& error) {
    for (const Problem& problem : error.problems()) err << describe(problem);
  } catch (const std::exception& error) {
    err << describe({{}, error.what()});
  }
  return bad_input;
}

}  // namespace boardprint
