#include "jobs/print.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "catalog/read_layout.hpp"
#include "compose/answers.hpp"
#include "compose/board_page.hpp"
#include "compose/chapter.hpp"
#include "compose/cutouts.hpp"
#include "compose/drawing_part.hpp"
#include "compose/drill_pages.hpp"
#include "compose/opening.hpp"
#include "compose/pocket_book.hpp"
#include "compose/puzzles.hpp"
#include "compose/text_pages.hpp"
#include "compose/worksheet.hpp"
#include "figures/workshop.hpp"
#include "jobs/glyphs.hpp"
#include "jobs/idle_options.hpp"
#include "paper/coins.hpp"
#include "press/pocket.hpp"

namespace boardprint {
namespace {

std::vector<Printable> parts_for(const PrintRequest& request, const Template& design) {
  std::vector<Printable> parts;
  for (const std::string& word : words_of(request.only, ",")) {
    parts.push_back(read_printable(option_value("--only", word)));
  }
  // Whoever asks for the drawing steps by name gets the page of techniques with them.
  if (contains(parts, Printable::drawing)) parts.push_back(Printable::techniques);
  if (contains(parts, Printable::puzzles)) parts.push_back(Printable::solution);
  if (parts.empty()) parts = design.prints;
  if (parts.empty()) throw Error("the template prints nothing", "List some parts under prints.");
  if (design.board == BoardStyle::laser && parts != std::vector{Printable::board}) {
    throw Error("a laser file holds the board alone",
                "Print the other parts without --template laser.");
  }
  return sorted_set(parts);
}

Sizing sizing_for(const PrintRequest& request) {
  Sizing sizing;
  if (!request.pitch.empty()) sizing.pitch = read_pitch(request.pitch);
  if (!request.piece.empty()) sizing.piece = read_piece_width(request.piece);
  return sizing;
}

/// Gathers a game's pages part by part, and what there is to say of them.
class Leaflet {
 public:
  Leaflet(const Kit& kit, const Layout& layout, const Variant& variant, const Sizing& sizing,
          const Paper& paper)
      : kit_(kit),
        layout_(layout),
        variant_(variant),
        sizing_(sizing),
        paper_(paper),
        document_{full_name(layout, variant), layout.language} {}

  const Document& document() const { return document_; }
  /// The widest that fits the board, if one has been sized.
  Length piece_width() const { return size_ ? size_->piece : Length{}; }

  void add(Printable part, const std::vector<Printable>& parts) {
    const bool has_rules = contains(parts, Printable::rules);
    switch (part) {
      case Printable::rules: return add_chapter(true, contains(parts, Printable::drawing));
      case Printable::drawing: return has_rules ? void() : add_chapter(false, true);
      case Printable::techniques:
        return append(document_.pages,
                      text_pages(kit_, kit_.design.say("techniques"), technique_blocks, paper_));
      case Printable::pocket: return add_pocket();
      case Printable::worksheet: return add_worksheet();
      case Printable::board: return add_board();
      case Printable::puzzles: return add_puzzles();
      case Printable::solution: return add_answers(contains(parts, Printable::puzzles));
      case Printable::pieces:
        return add(cutout_leaves(kit_, document_.title, variant_.equipment, size(), area()));
    }
  }

  bool has_puzzles() const {
    return !puzzling().claims.puzzles.empty() || variant_.claims.solution;
  }

  std::string advice() const {
    if (document_.is_for_laser) return remarks_;
    return fmt::format(
        "{} of {}{}.{} Print at 100% (\"Actual size\"), not \"Fit to page\"{}.",
        counted(count_of(document_.pages), "sheet"), paper_.name,
        tiles_ > 1 ? fmt::format(", with the board on {} to trim and tape", tiles_) : "",
        size_ ? " " + fitting_pieces(kit_.design, size_->piece) : "",
        document_.flip == Flip::none ? ", on one side only" : "");
  }

 private:
  Size area() const { return leaf_area(paper_); }
  const Board& board() const { return variant_.equipment.board(); }

  const BoardSize& size() {
    if (!size_) size_ = play_size(kit_, layout_, variant_, sizing_, area());
    return *size_;
  }

  void add(Leaves leaves, bool is_cut = true) {
    for (Leaf& leaf : leaves) document_.pages.push_back(mounted(std::move(leaf), paper_));
    if (is_cut) document_.flip = Flip::none;
  }

  /// Rules and drawing steps flow as one, so that neither leaves a page half empty.
  void add_chapter(bool with_rules, bool with_drawing) {
    const auto blocks = [&](const Column& column) {
      Blocks all = with_rules ? chapter_blocks(column, layout_, variant_)
                              : Blocks{title_block(column, layout_, variant_)};
      if (with_drawing) append(all, drawing_blocks(column, variant_, !with_rules));
      return all;
    };
    append(document_.pages, text_pages(kit_, document_.title, blocks, paper_));
  }

  /// This variant, or if it has no puzzles the first that has.
  const Variant& puzzling() const {
    const auto has_some = [](const Variant& one) { return !one.claims.puzzles.empty(); };
    const Variant* first = find_if(layout_.variants, has_some);
    return has_some(variant_) || first == nullptr ? variant_ : *first;
  }

  void add_pages(const char* heading, const Variant& variant, const BlockMaker& make_blocks) {
    const std::string name = full_name(layout_, variant);
    const auto blocks = [&](const Column& column) {
      Blocks all;
      add_headed(all, column,
                 kit_.design.say("part-of", {{"part", kit_.design.say(heading)}, {"name", name}}),
                 make_blocks(column));
      return all;
    };
    append(document_.pages, text_pages(kit_, name, blocks, paper_));
  }

  void add_puzzles() {
    add_pages(puzzles_heading(variant_), puzzling(),
              [&](const Column& column) { return puzzle_blocks(column, puzzling()); });
  }

  /// On sheets of their own, which can be kept out of sight.
  void add_answers(bool to_puzzles) {
    if (to_puzzles) {
      add_pages("answers", puzzling(),
                [&](const Column& column) { return answer_blocks(column, puzzling()); });
    }
    add_pages("solution", variant_, [&](const Column& column) {
      Blocks blocks = solution_blocks(column, variant_, "");
      if (!blocks.empty()) {
        blocks.insert(blocks.begin(),
                      note_blocks(column, {{"", kit_.design.say("solutions-lead")}}).front());
      }
      return blocks;
    });
  }

  void add_pocket() {
    const std::vector<Frame> pages = pocket_book(kit_, layout_, variant_, pocket_page_size(paper_));
    for (std::size_t first = 0; first < pages.size(); first += pocket_pages) {
      document_.pages.push_back(pocket_sheet(std::span(pages).subspan(first).first<pocket_pages>(),
                                             paper_, kit_.inks().line));
    }
    document_.flip = Flip::none;
  }

  void add_worksheet() {
    Worksheet sheet = worksheet(kit_, layout_, variant_, sizing_, area());
    size_ = sheet.size;
    add(std::move(sheet.leaves));
  }

  void add_board() {
    if (kit_.design.board == BoardStyle::laser) return add_laser();
    if (kit_.design.board == BoardStyle::drill) {
      const DrillPages drill = drill_pages(kit_, layout_, variant_, sizing_, paper_);
      size_ = drill.size;
      document_.flip = Flip::none;
      return append(document_.pages, drill.pages);
    }
    Leaves leaves = board_leaves(kit_, layout_, variant_, size(), area());
    tiles_ = count_of(leaves);
    add(std::move(leaves), tiles_ > 1);
  }

  void add_laser() {
    const Sizing sizing =
        sizing_.is_given() ? sizing_ : Sizing{Pitch::square(kit_.design.workshop.pitch)};
    const Pitch pitch =
        choose_size(board(), sizing, {}, [](const BoardSize& /*size*/) { return 1; }).pitch;
    if (!Size{5000_mm, 5000_mm}.holds(blank_view(kit_.design, board(), pitch).size())) {
      throw Error("the blank would be over 5 m long", "Check the unit of the size.");
    }
    document_.pages = {laser_figure(kit_, variant_.equipment, pitch)};
    document_.is_for_laser = true;
    const Workshop& shop = kit_.design.workshop;
    remarks_ =
        fmt::format("{} Engrave {} first, then cut {}; the cuts allow for a kerf of {}.",
                    blank_in_words(kit_.design, board(), pitch), color_in_words(shop.engrave),
                    color_in_words(shop.cut), in_mm(shop.kerf));
  }

  const Kit& kit_;
  const Layout& layout_;
  const Variant& variant_;
  Sizing sizing_;
  const Paper& paper_;
  Document document_;
  std::optional<BoardSize> size_;
  int tiles_ = 0;
  std::string remarks_;
};

}  // namespace

std::string print_game(const Library& library, const PrintRequest& request, Console& console) {
  const Layout layout = read_layout(library.find_layout(request.game));
  if (!layout.wrong_examples.empty()) throw Error(layout.wrong_examples);
  const Variant& variant = layout.variant(request.variant);
  const Template design = template_for(library, request.page, "leaflet", console);
  const Paper paper = paper_for(request.page, console);

  Typesetter setter;
  const Kit kit{design, setter};
  Leaflet leaflet(kit, layout, variant, sizing_for(request), paper);
  std::vector<Printable> parts = parts_for(request, design);
  if (variant.is_a_bare_board() && request.only.empty()) std::erase(parts, Printable::rules);
  tracing_glyphs({&layout, 1}, [&] {
    for (const Printable part : parts) leaflet.add(part, parts);
  });

  if (leaflet.document().pages.empty()) {
    throw Error(fmt::format("{} has no puzzles", layout.name),
                "\"boardprint puzzles\" finds some, if the game allows.");
  }
  if (!request.only.empty() && contains(parts, Printable::puzzles) && !leaflet.has_puzzles()) {
    console.warn_of_idle("--only puzzles", layout.name + " has none");
  }
  warn_of_idle_options(request, design, parts, leaflet.piece_width(), console);
  const std::string advice = leaflet.advice();
  append(console.warnings, design.words.unfilled());

  Parcel parcel{leaflet.document(),
                &variant == &layout.variant() ? layout.id : layout.id + "-" + variant.id,
                design.files};
  parcel.inputs.emplace_back(layout.file->path);
  return fmt::format("Wrote {}: {}", deliver(parcel, request.output, console), advice);
}

}  // namespace boardprint
