// A page design: margins, type, inks, fixed words, and which parts come in which order.
#pragma once

#include "catalog/library.hpp"
#include "catalog/template/book_design.hpp"
#include "catalog/template/inks.hpp"
#include "catalog/template/phrasebook.hpp"
#include "catalog/toml/value.hpp"
#include "frame/style.hpp"

namespace boardprint {

/// What --only chooses among.
enum class Printable {
  rules,
  drawing,
  techniques,
  worksheet,
  pocket,
  pad,
  card,
  board,
  pieces,
  puzzles,
  solution
};
/// In the order of Printable.
Strings printable_names();
Printable read_printable(const Value& name);

enum class BoardStyle { play, drill, laser };

enum class CounterShape { round, square, standing };
CounterShape read_counter_shape(const Value& name);

enum class BlankShape { square, round, following };
BlankShape read_blank_shape(const Value& name);

Length read_line_width(const Value& width);

struct Workshop {
  Length pitch;  // of a laser file, which has no sheet to fill
  Length hole;
  Length border;
  Length kerf;
  Color cut;
  Color engrave;
  bool holes_everywhere = false;  // and not only in peg boards
  BlankShape blank = BlankShape::square;
  Length line_width = 0.025_mm;
  bool has_start_marks = false;
  bool has_ornament = false;  // the theme's border
};

enum class Passage {
  title,
  facts,
  aim,
  setup,
  play,
  winning,
  ladder,
  arguments,
  tips,
  extras,
  variants,
  key,
  puzzles,
};

struct TypeScale {
  TextStyle title;
  TextStyle subtitle;
  TextStyle heading;
  TextStyle subheading;
  TextStyle lead;
  TextStyle body;
  TextStyle caption;
  TextStyle label;
  TextStyle small;
  TextStyle figure;      // numbers and letters inside pictures
  std::string chessmen;  // the font family that has them

  /// Nothing shrinks to under 7 pt.
  TypeScale scaled(double factor) const;
};

/// Where the parts of a chapter or a book go. Each part is known by the end of its id.
struct Regions {
  int columns = 1;      // at most
  Strings bands;        // these run across all the columns
  Strings under_board;  // at the foot of its page, if there is room
  Strings in_sight;     // of the board, or else a reminder of them faces it
  Strings movable;      // to the back of a book
  Strings new_page;     // at the back of a book, these begin one
  Length least_piece;   // a board shrinks no further than this, to make room
  Length board_border;  // round a board that has room for it
};

struct Template {
  std::vector<Printable> prints;
  std::vector<Printable> pack;  // what each game gets, where several are printed together
  std::vector<Passage> passages;

  Regions regions;
  Length side_margin;
  Length top_margin;
  Length bottom_margin;
  Length gutter;             // between columns
  Length widest_text;        // on wider paper, the whole page is enlarged
  Length narrowest_text;     // of a column, where there are several
  Size card;                 // of the rules for a box
  double picture_share = 0;  // of a column, for a picture beside its text
  Length least_pitch;
  Length usual_pitch;
  bool pictures_shrink = false;  // below the least pitch, rather than not fit

  BoardStyle board = BoardStyle::play;
  std::optional<CounterShape> counters;
  bool solid_counters = true;
  Workshop workshop;
  std::optional<BookDesign> book;

  TypeScale type;
  Inks inks;
  bool has_colors = false;  // for --color to choose
  bool in_color = false;
  Strings own_inks;  // those that a user's template gives, which no theme changes
  Phrasebook words;

  std::vector<std::filesystem::path> files;  // all that it was read from
  Problems warnings;

  bool is_large_print() const { return type.body.size >= 16_pt; }
  std::string say(std::string_view key, Arguments arguments = {}) const {
    return words.say(key, std::move(arguments));
  }
};

/// Hatching for tints, and no themes, so that a copy in one bit loses nothing.
Template for_photocopying(Template design);

/// `in_large_print`, it has the type and the pictures of that template.
Template read_template(const Library& library, const std::string& name, bool in_color,
                       bool in_large_print = false);
Template read_template(const Library& library, const Value& own, bool in_color,
                       bool in_large_print = false);

}  // namespace boardprint
