// A game as read from its layout, with each variant worked out in full.
#pragma once

#include <map>
#include <memory>

#include "base/containers.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "catalog/examples/claims.hpp"
#include "catalog/examples/illustration.hpp"
#include "catalog/layout/fairness.hpp"
#include "catalog/layout/history.hpp"
#include "catalog/theme/theme.hpp"
#include "rules/rules.hpp"
#include "solve/solitaire.hpp"

namespace boardprint {

enum class Look {
  disc,
  peg,
  cross,
  ring,
  triangle,
  diamond,
  letter,
  seed,
  emblem,
  pawn,
  knight,
  bishop,
  rook,
  queen,
  king
};

inline constexpr std::array chess_looks{Look::pawn, Look::knight, Look::bishop,
                                        Look::rook, Look::queen,  Look::king};

struct PieceLook {
  Look kind = Look::disc;
  SharedArtwork emblem;  // on a disc
  char letter = 0;       // by itself, or on a disc

  /// Nothing is drawn on it.
  bool is_plain() const { return (kind == Look::disc || kind == Look::peg) && letter == 0; }
  bool is_a_chessman() const { return contains(chess_looks, kind); }
  bool operator==(const PieceLook& other) const {
    return kind == other.kind && letter == other.letter &&
           (kind != Look::emblem || emblem->file == other.emblem->file);
  }
};

enum class Marking {
  cross,    // a special square
  saltire,  // a square crossed from corner to corner
  ring,     // a special point
  dot,      // a star point
  border,   // a heavy line round some squares
  shade,    // a pattern over an area, different for each
  knot,     // a throne, or a way out
  route,    // points in order, shown only in the steps for drawing
  sign,     // a picture, a few letters or a throw of dice
  ladder,   // these two take their points in pairs, from and to
  snake,
};

struct BoardMark {
  Marking marking;
  Points points;
  std::string name;  // by which it is listed under the steps for drawing
  SharedArtwork picture;
  std::string text;
  Dice dice{};

  bool crosses_squares() const { return marking == Marking::ladder || marking == Marking::snake; }
};

class Painter;

/// All that it takes to draw a game's board and pieces.
struct Equipment {
  std::shared_ptr<const Rules> rules;
  std::map<Piece, PieceLook> looks;
  std::vector<BoardMark> marks;
  SharedTheme theme;
  std::shared_ptr<const Painter> painter;  // null for pieces that simply stand on their points

  const Board& board() const { return rules->board(); }
};

/// How wide a seed may be, for the width of its pit.
constexpr double seed_share = 0.36;
inline bool is_played_with_seeds(const Equipment& equipment) {
  return any_of(equipment.looks, [](const auto& look) { return look.second.kind == Look::seed; });
}

enum class Part { play, winning, arguments, tips, extras };
inline constexpr std::array part_keys{"play", "winning", "arguments", "tips", "extras"};

struct Section {
  std::string heading;
  std::string text;  // Markdown
  std::vector<Illustration> pictures;
};

/// One rung of a puzzle's ratings, best first.
struct Rung {
  int score;  // pieces left, or moves made
  std::string note;
  std::string rating;
  Points finish;  // where the last piece must stand, if it matters
};

struct Ladder {
  bool counts_moves = false;
  std::vector<Rung> rungs;

  /// Where the last piece must stand for the best rating.
  Points finish() const { return rungs.empty() ? Points{} : rungs.front().finish; }
};

struct Facts {
  int players = 2;
  int least_minutes = 0;
  int most_minutes = 0;
  int age = 0;
  int pieces = 0;
  std::string needs;
  std::string stand_ins;
  std::string telling_apart;  // sides and kings, with makeshift pieces
  std::string pencil;         // how to play with no pieces at all, if that can be done
};

struct Variant {
  std::string id;
  std::string name;
  std::string summary;
  Equipment equipment;
  bool has_rules = true;  // a board alone can be printed too
  std::map<std::string, Points> regions;
  Facts facts;
  std::string aim;
  std::string setup;
  std::string note;
  std::string house_rules;  // how it differs from the game as it is best known
  Strings in_short;  // the whole rules in a few sentences, for where there is no room for more
  Illustration start;
  Illustration portrait;  // what sets this variant apart
  std::map<Part, std::vector<Section>> sections;
  Ladder ladder;
  Strings sides;  // what the players are called, where it is not by their colors
  Claims claims;
  Fairness fairness;

  const Rules& rules() const { return *equipment.rules; }
  /// The start, or where that is empty, the fullest of the examples.
  const Position& showpiece() const;
  /// Rules that are only written down are printed too.
  bool is_a_bare_board() const { return !has_rules && sections.empty() && setup.empty(); }
  std::span<const Section> sections_of(Part part) const {
    const auto found = sections.find(part);
    return found != sections.end() ? std::span(found->second) : std::span<const Section>{};
  }
};

/// What it is to solve a solitaire. Where pieces are counted, its finish holds only for the top
/// rung.
Aim aim_of(const Variant& variant, bool for_top_rung);

struct Layout {
  std::string id;
  std::string name;
  Strings also_called;
  Strings aliases;  // for finding the game, not for print
  std::string origin;
  History history;
  SharedTheme theme;
  std::string language;
  std::string kind;  // of game, by which a book groups its chapters
  int order = 0;
  bool has_named_variants = false;
  std::vector<Variant> variants;  // the default first

  std::shared_ptr<const SourceFile> file;
  int examples = 0;
  Problems wrong_examples;
  Problems warnings;

  /// The default if `wanted` is empty.
  const Variant& variant(std::string_view wanted = {}) const;
};

}  // namespace boardprint
