#include "jobs/print.hpp"

#include <fmt/core.h>

#include <future>
#include <thread>

#include "base/containers.hpp"
#include "catalog/layout/read_layout.hpp"
#include "content/facts.hpp"
#include "figures/mat/fit.hpp"
#include "figures/workshop/blank.hpp"
#include "jobs/glyphs.hpp"
#include "jobs/idle_options.hpp"
#include "jobs/leaflet.hpp"
#include "jobs/workshop.hpp"
#include "paper/coins.hpp"
#include "text/hyphenator.hpp"

namespace boardprint {
namespace {

/// --size is the width of a blank, of a mat, or of a bare board from line to line.
Sizing sizing_for(const PrintRequest& request, const DrawingContext& context,
                  const Equipment& equipment, const std::vector<Printable>& parts) {
  const Template& design = context.design;
  Sizing sizing;
  if (!request.pitch.empty()) sizing.pitch = read_pitch(request.pitch);
  if (!request.piece.empty()) sizing.piece = read_piece_width(request.piece);
  if (request.size.empty()) return sizing;
  const Board& board = equipment.board();
  sizing.keeps_border = design.board == BoardStyle::play && context.theme() != nullptr &&
                        design.regions.board_border > Length{} &&
                        !contains(parts, Printable::worksheet);
  sizing.pitch = pitch_for_width(read_positive_length(request.size), [&](Pitch pitch) {
    if (design.board != BoardStyle::play) return blank_view(design, board, pitch).size().width;
    return sizing.keeps_border ? whole_mat(context, design.regions.board_border, equipment,
                                           size_by_pitch(board, pitch))
                                     .width
                               : core_size(board, pitch).width;
  });
  return sizing;
}

struct Printed {
  Document document;
  std::optional<BoardSize> size;
  std::string advice;
};

Printed for_a_laser(const DrawingContext& context, const Layout& layout, const Variant& variant,
                    const PrintRequest& request, const std::vector<Printable>& parts,
                    Console& console) {
  std::optional<Size> bed;
  if (!request.page.paper.empty()) bed = read_paper(request.page.paper).size;
  LaserFiles files =
      laser_files(context, variant.equipment,
                  sizing_for(request, context, variant.equipment, parts), parts, bed, console);
  return {{full_name(layout, variant), layout.language, std::move(files.sheets), true},
          files.size,
          files.advice};
}

Printed on_paper(const DrawingContext& context, const Layout& layout, const Variant& variant,
                 const PrintRequest& request, const std::vector<Printable>& parts,
                 Console& console) {
  const Template& design = context.design;
  const Paper paper = paper_for(request.page, design, parts, console);
  const Sizing sizing = sizing_for(request, context, variant.equipment, parts);
  Leaflet leaflet(context, layout, variant, sizing, paper);
  tracing_glyphs({&layout, 1}, [&] { leaflet.add(parts); });
  if (leaflet.document().pages.empty()) {
    if (!contains(parts, Printable::puzzles)) {
      throw Error(fmt::format("{} has none of those parts", layout.name),
                  "Ask for others with --only.");
    }
    throw Error(fmt::format("{} has no puzzles", layout.name),
                "\"boardprint puzzles\" finds some, if the game allows.");
  }
  if (contains(parts, Printable::pad)) warn_if_not_for_a_pencil(layout, variant, console);
  if (!request.only.empty() && contains(parts, Printable::puzzles) && !leaflet.has_puzzles()) {
    console.warn_of_idle("--only puzzles", layout.name + " has none");
  }
  const std::optional<BoardSize>& size = leaflet.board_size();
  if (size && design.board == BoardStyle::drill && contains(parts, Printable::board)) {
    warn_of_bad_holes(design, variant.equipment, size->pitch, sizing.piece, console);
  }
  return {leaflet.document(), size, leaflet.advice()};
}

}  // namespace

std::string print_game(const Library& library, const PrintRequest& request, Console& console) {
  // The template and the hyphenation patterns take as long to load as the layout and the fonts.
  std::packaged_task<Template()> reading(
      [&] { return template_for(library, request.page, "leaflet", console); });
  std::future<Template> read = reading.get_future();
  const std::jthread loading([&] {
    reading();
    Hyphenator::of(library.language().empty() ? "en-US" : library.language());
  });
  const Layout layout = read_layout(library, library.find_layout(request.game));
  if (!layout.wrong_examples.empty()) throw Error(layout.wrong_examples);
  const Variant& variant = layout.variant(request.variant);
  Template design = read.get();
  suit_holes_to_pieces(design, request, variant.equipment);
  const std::vector<Printable> parts = parts_for(request.only, usual_parts(design, variant));

  Typesetter setter;
  const DrawingContext context{design, setter};
  const Printed printed =
      design.board == BoardStyle::laser
          ? for_a_laser(context, layout, variant, request, parts, console)
          : on_paper(context.themed(layout.theme), layout, variant, request, parts, console);
  warn_of_idle_options(request, design, parts, printed.size ? printed.size->piece : Length{},
                       console);

  Parcel parcel{printed.document, design,
                &variant == &layout.variant() ? layout.id : layout.id + "-" + variant.id,
                layout.theme->files};
  parcel.inputs.emplace_back(layout.file->path);
  const std::string pitch =
      printed.size && !request.size.empty()
          ? fmt::format(" The pitch is {}.", in_mm(printed.size->pitch.across))
          : "";
  return fmt::format("Wrote {}: {}{}", deliver(parcel, request.output, console), printed.advice,
                     pitch);
}

}  // namespace boardprint
