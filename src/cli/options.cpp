#include "cli/options.hpp"

#include "compose/sheets/handout.hpp"
#include "tournament/schedule.hpp"

namespace boardprint {
namespace {

class OptionDefiner {
 public:
  OptionDefiner(CLI::App& app, Invocation& asked) : app_(app), asked_(asked) {}

  void define_all() {
    app_.set_version_flag("--version", "boardprint " BOARDPRINT_VERSION);
    app_.footer(
        "A game's name may stand in place of --game. Try:\n"
        "  boardprint list\n  boardprint fox-and-geese\n  boardprint help booklet");
    app_.require_subcommand(0, 1);
    app_.allow_extras();
    define_print();
    define_booklet();
    define_reports();
    define_searches();
    define_balance();
    define_diagram();
    define_tournament();
    define_site();
    define_translate();
    define_others();
  }

 private:
  template <class Number>
  static CLI::Option* number(CLI::App& command, const char* flag, Number& into, int least, int most,
                             const char* help) {
    return command.add_option(flag, into, help)
        ->type_name("N")
        ->check(CLI::Range(least, most).description(""));
  }

  /// An option given as "" is a slip, most often an unset variable in a script.
  template <class Text>
  static CLI::Option* text(CLI::App& command, const char* flag, Text& into, const char* type,
                           const std::string& help) {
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

  CLI::Option* define_language(CLI::App& command,
                               const char* help = "The language, such as es; English by default") {
    return text(command, "--lang", asked_.language, "CODE", help);
  }

  void define_output(CLI::App& command, PageOptions& page, OutputRequest& output,
                     const char* templates) {
    const auto format = [&](const char* flag, Format chosen, const char* help) {
      return command.add_flag_callback(
          flag, [&output, chosen] { output.format = chosen; }, help);
    };
    auto* pdf = format("--pdf", Format::pdf, "Write a PDF (the default)");
    auto* svg = format("--svg", Format::svg, "Write SVG, one file for each page")->excludes(pdf);
    format("--png", Format::png, "Write PNG, one file for each page")->excludes(pdf)->excludes(svg);
    number(command, "--dpi", output.dots_per_inch, 20, 1200,
           "Dots per inch of a PNG; 150 by default");
    text(command, "-o,--output", output.path, "PATH",
         "A file, a folder, or - for standard output; out/ by default");
    text(command, "--template", page.design, "NAME", templates);
    define_language(command);
    command.add_flag("--color", page.in_color, "Color instead of black and white");
    command.add_flag("--photocopy", page.for_photocopier,
                     "Pure black and white, with hatching for tints and no ornament");
    command.add_flag("--large-print", page.in_large_print,
                     "Set any template at 18 pt, sans serif and without italics");
  }

  void define_pages(CLI::App& command, PageOptions& page, OutputRequest& output,
                    const char* templates) {
    define_output(command, page, output, templates);
    text(command, "--paper", page.paper, "PAPER",
         "letter, a4, a5, a3, legal, tabloid or a size like 200x250mm");
    text(command, "--margin", page.margin, "LENGTH",
         "What the printer cannot reach, on every side");
  }

  static void define_filter(CLI::App& command, GameFilter& filter) {
    number(command, "--players", filter.players, 1, 100'000, "Only games for this many players");
    number(command, "--age", filter.age, 1, 100'000,
           "Only games that a child of this age can play");
    number(command, "--minutes", filter.minutes, 1, 100'000,
           "Only games that can take this long or less");
    number(command, "--pieces", filter.pieces, 1, 100'000,
           "Only games that need this many pieces or fewer");
    text(command, "--from", filter.region, "REGION",
         "Only games from africa, americas, asia, europe, pacific or unknown");
  }

  void define_booklet() {
    CLI::App& command =
        *app_.add_subcommand("booklet", "Print the book, or the sheets of several games");
    command.footer("");
    define_pages(command, asked_.book.page, asked_.book.output,
                 "booklet (the default), family, camping, quarter-sheet, large-print, or a path; "
                 "classroom, pocket, pad or card for a pack of loose sheets");
    text(command, "--games", asked_.book.games, "GAMES",
         "Only these, with commas; GAME:VARIANT teaches that variant");
    define_filter(command, asked_.book.filter);
    text(command, "--title", asked_.book.title, "TEXT", "The title on the cover");
    text(command, "--binding", asked_.book.binding, "KIND",
         "spiral, top, stapled, quarter or none");
    text(command, "--duplex", asked_.book.duplex, "FLIP",
         "How the printer turns sheets: long, short, manual or off");
    text(command, "--printer", asked_.book.printer, "WHERE",
         "home, or shop for covers of their own and an order note");
    text(command, "--offset", asked_.book.offset, "LENGTHS",
         "Move the backs right and down, as the test sheet measures: 2mm,-1mm");
    text(command, "--only", asked_.book.only, "PARTS",
         "Loose sheets of these parts, such as worksheet,puzzles");
    number(command, "--pupils", asked_.book.pupils, 1, 500,
           "Loose sheets: print enough copies for so many");
    command.add_flag("--punch-guides", asked_.book.punch_guides, "Mark where the coil's holes go");
    command.add_flag("--test-sheet", asked_.book.test_sheet,
                     "Print only one sheet, to try the two-sided settings");
  }

  void define_print() {
    define_game(app_, asked_.print.game, asked_.print.variant);
    PageOptions& page = asked_.print.page;
    define_pages(app_, page, asked_.print.output,
                 "leaflet (the default), large-print, pocket, classroom, pad, card, drill, laser, "
                 "or a path");
    text(app_, "--only", asked_.print.only, "PARTS",
         "With commas, any of: " + join(printable_names(), ", "));
    text(app_, "--piece", asked_.print.piece, "PIECE",
         "Size the board for penny, quarter, euro, bottle-cap, go-stone… or a diameter");
    text(app_, "--pitch", asked_.print.pitch, "LENGTH",
         "The distance between neighboring points, or a square's side; 22x23.7mm for oblongs");
    text(app_, "--size", asked_.print.size, "LENGTH",
         "Or the overall width of the board or the blank")
        ->excludes("--pitch");
    text(app_, "--measured", page.measured, "LENGTHS",
         "What the two 100 mm rulers measured, to correct for it: 99.5mm,100.2mm");
    text(app_, "--counters", page.counters, "SHAPE",
         "Pieces to cut out: round, square or standing");
    text(app_, "--hole", page.hole, "LENGTH", "Drill and laser: the holes' diameter");
    text(app_, "--border", page.border, "LENGTH",
         "Drill and laser: from the outermost holes to the edge");
    text(app_, "--blank", page.blank, "SHAPE",
         "Drill and laser: square, round, or follow for the board's own shape");
    text(app_, "--engrave", page.engrave, "PARTS",
         "Laser: also start for the start marks, or border for the theme's, with commas");
    text(app_, "--line-width", page.line_width, "LENGTH", "Laser: of every line in the file");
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
        "--json", [&answer_format = asked_.answer_format] { answer_format = AnswerFormat::json; },
        "Answer in JSON");
    return command;
  }

  void define_position(CLI::App& command) {
    text(command, "--position", asked_.position.position, "POSITION",
         "A position other than the start");
    command.add_option("--after", asked_.position.after, "Moves to play first, parted by spaces")
        ->type_name("MOVES");
  }

  CLI::App& about_a_game(CLI::App* command) {
    define_game(*command, asked_.position.game, asked_.position.variant);
    return *command;
  }

  void define_reports() {
    CLI::App& list = *report("list", "List the games");
    define_filter(list, asked_.filter);
    define_language(list);

    CLI::App& show = about_a_game(report("show", "Show a game's rules and start position as text"));
    show.add_flag("--names", asked_.shows_names, "Show only the names of the board's points")
        ->excludes("--json");
    define_language(show);

    CLI::App& moves = about_a_game(report("moves", "List the legal moves of a position"));
    define_position(moves);
    text(moves, "--dice", asked_.position.dice, "ROLL",
         "The throw to play, such as 4, or 65 for two dice");
    number(moves, "--depth", asked_.depth, 0, 100, "Only count the sequences of this many turns");
    define_limits(moves, "When to give up the count; never by default",
                  "The megabytes that the count may fill; 150 by default");
  }

  void define_time_limit(CLI::App& command, const char* help) {
    const auto is_a_time = [](const std::string& typed) {
      const double seconds = std::strtod(typed.c_str(), nullptr);
      return seconds > 0 && seconds < 1e9 ? "" : "it must be a number of seconds above 0";
    };
    command.add_option("--time-limit", asked_.seconds, help)
        ->type_name("SECONDS")
        ->check(is_a_time);
  }

  void define_limits(
      CLI::App& command, const char* time_help,
      const char* memory_help = "The megabytes that a search may fill; 900 by default") {
    define_time_limit(command, time_help);
    number(command, "--memory-limit", asked_.megabytes, 1, 16'000, memory_help);
  }

  void define_searches() {
    CLI::App& check =
        *report("check", "Validate layouts and translations, and replay the examples");
    check.add_option("files", asked_.files, "Layouts or games; the whole catalog by default")
        ->type_name("FILE");
    define_language(check, "Also report what this language lacks altogether");
    check.add_flag("--prove", asked_.proves, "Also prove every claim of best play");
    define_limits(check, "For each proof; 600 by default");

    CLI::App& solve = about_a_game(report("solve", "Find best play, or a puzzle's best solution"));
    define_position(solve);
    text(solve, "--finish", asked_.solve.finish, "POINTS", "Where a puzzle's last peg should end");
    solve.add_flag("--fewest-moves", asked_.solve.counts_moves,
                   "Leave one peg in the fewest moves, a run of jumps being one");
    number(solve, "--depth", asked_.solve.depth, 1, 1000,
           "Only look for a forced win within this many turns");
    define_limits(solve, "When to give up; 60 by default");

    CLI::App& puzzles =
        about_a_game(app_.add_subcommand("puzzles", "Find new puzzles, as lines to add to a layout")
                         ->footer(""));
    number(puzzles, "--seed", asked_.solve.seed, 0, 1'000'000'000,
           "Another seed finds other puzzles; 1 by default");
    define_limits(puzzles, "When to give up; 600 by default");
  }

  void define_balance() {
    CLI::App& command =
        about_a_game(report("balance", "Play a game against itself, to see if it is fair"));
    BalanceRequest& balance = asked_.balance;
    number(command, "--games", balance.games, 1, 1'000'000, "How many to play; 100 by default");
    number(command, "--seed", balance.seed, 0, 1'000'000'000,
           "Another seed plays other games; 1 by default");
    auto* strength = text(command, "--strength", balance.strength, "LEVEL",
                          "hurried, casual or careful (the default)")
                         ->check(CLI::IsMember(strength_names()).description(""));
    auto* with = text(command, "--with", balance.with, "WHAT",
                      "Play with the layout's handicap, or its remedy")
                     ->check(CLI::IsMember(footing_names()).description(""));
    command
        .add_flag("--toml", balance.is_for_the_layout,
                  "Write all the figures as lines for the layout, playing those that it lacks")
        ->excludes("--json")
        ->excludes(strength)
        ->excludes(with);
    define_time_limit(command, "When to stop; 120 by default, and 3600 for each figure of --toml");
  }

  void define_diagram() {
    CLI::App& command =
        *report("diagram", "Draw a position, or a handout of many, from any game or file");
    DiagramRequest& diagram = asked_.diagram;
    auto* file = text(command, "file", diagram.files, "FILE",
                      "FEN, PGN, PDN or SGF files, or - for standard input");
    define_game(command, asked_.position.game, asked_.position.variant)
        ->description(
            "A game's id or name, or the path of a layout; with a file, which of its games: "
            "3, 1-6 or all");
    define_position(command);
    text(command, "--dice", asked_.position.dice, "ROLL",
         "A throw to show, such as 4, or 65 for two dice");
    for (const char* flag : {"--variant", "--position", "--after", "--dice"}) {
      command.get_option(flag)->excludes(file);
    }
    auto* move = text(command, "--move", diagram.move, "MOVES",
                      "start, end, marked for each [#], or after a move: 12, 12b or 7,9b,15b");
    auto* variation = text(command, "--variation", diagram.variation, "LINES",
                           "Another line than the main one, which is 1: 2, 2-4 or all")
                          ->needs(file);
    text(command, "--node", diagram.node, "NODES", "SGF: a node by its number, from 0, or its name")
        ->needs(file)
        ->excludes(move)
        ->excludes(variation);
    text(command, "--arrow", diagram.arrows, "POINTS", "Draw an arrow, such as e2-e4; repeatable")
        ->allow_extra_args(false);
    text(command, "--mark", diagram.rings, "POINT", "Draw a ring, such as d5; repeatable")
        ->allow_extra_args(false);
    number(command, "--per-page", diagram.per_page, 1, most_per_page,
           "A handout with so many pictures on a page; 6 by default");
    text(command, "--title", diagram.title, "TEXT", "A handout's title");
    command.add_flag("--answers", diagram.has_answers,
                     "End a handout with the moves that the file records");
    command.add_flag("--no-captions", diagram.omits_captions,
                     "Leave the file's names and comments off a handout");
    text(command, "--encoding", diagram.encoding, "NAME",
         "Of an old file that does not name its own")
        ->needs(file);
    command.add_option("--caption", diagram.caption, "Words under the picture")->type_name("TEXT");
    command.add_flag("--coordinates", diagram.has_coordinates, "Label the rows and columns");
    command.add_flag("--names", diagram.names_points, "Write its name on every point");
    command.add_flag("--flip", diagram.is_flipped, "Show the board from the far side");
    command.add_flag("--to-move", diagram.shows_mover, "Mark the side to move");
    auto* last =
        command.add_flag("--last-move", diagram.shows_last_move, "Draw the move that led here");
    command.add_flag("--numbers", diagram.is_numbered, "Go: number the moves")->excludes(last);
    number(command, "--from", diagram.numbered_from, 1, 100'000,
           "Go: number the moves from this one on")
        ->excludes(last);
    text(command, "--crop", diagram.crop, "POINTS",
         "Only a part, such as a1:e5, or auto for round the pieces");
    auto* size = text(command, "--size", diagram.size, "LENGTH", "The picture's width");
    text(command, "--pitch", diagram.pitch, "LENGTH", "Or the distance between neighboring points")
        ->excludes(size);
    define_pages(command, diagram.page, diagram.output,
                 "For its type and inks; leaflet by default");
  }

  void define_tournament() {
    CLI::App& command =
        *report("tournament", "Print pairings by round, and a table for the results");
    TournamentRequest& asked = asked_.tournament;
    auto* players = number(command, "--players", asked.players, fewest_players, most_players,
                           "How many will play, from 3 to 64");
    auto* names = text(command, "--names", asked.names, "FILE",
                       "Or a list of them, one to a line; - for standard input")
                      ->excludes(players);
    text(command, "--encoding", asked.encoding, "NAME", "Of a list that is not in Unicode")
        ->needs(names);
    text(command, "--system", asked.system, "SYSTEM",
         "round-robin (the default), knockout or groups");
    number(command, "--seed", asked.seed, 0, 1'000'000'000,
           "Draw lots for the order of the names; each seed gives another");
    text(command, "--title", asked.title, "TEXT", "The title of the first page");
    define_pages(command, asked.page, asked.output, "For its type and inks; leaflet by default");
  }

  void define_site() {
    CLI::App& command =
        *app_.add_subcommand("site", "Write a website, with every leaflet and the books")
             ->footer("");
    text(command, "-o,--output", asked_.site.folder, "FOLDER",
         "Where to write it; out/site by default");
    text(command, "--games", asked_.site.games, "GAMES", "Only these, with commas");
    text(command, "--books", asked_.site.books, "TEMPLATES",
         "The books to offer, with commas; booklet,family,camping by default");
    text(command, "--lang", asked_.site.languages, "CODES", "Only these languages, with commas");
  }

  void define_translate() {
    CLI::App& command =
        *app_.add_subcommand("translate",
                             "Write PO files for a translator, or bring them up to date")
             ->footer("");
    define_language(command, "The language to translate into, such as fr")->required();
    text(command, "files", asked_.files, "FILE", "Games, layouts or templates; all by default");
    text(command, "-o,--output", asked_.folder, "FOLDER",
         "The folder of all languages; by default, one where they will be found");
  }

  void define_others() {
    CLI::App& fresh =
        *app_.add_subcommand("new", "Write NAME.toml, a commented layout to start from")
             ->footer("");
    text(fresh, "name", asked_.name, "NAME", "The name of the new game")->required();
    text(fresh, "--from", asked_.from, "GAME", "The game to copy; picaria by default");

    CLI::App& manual =
        *app_.add_subcommand("manual", "Write the man page, or a shell's completions")->footer("");
    text(manual, "kind", asked_.manual_kind, "KIND", "man, bash or zsh")
        ->required()
        ->check(CLI::IsMember({"man", "bash", "zsh"}).description(""));
  }

  CLI::App& app_;
  Invocation& asked_;
};

}  // namespace

void define_options(CLI::App& app, Invocation& asked) { OptionDefiner(app, asked).define_all(); }

}  // namespace boardprint
