#include "jobs/print.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "catalog/read_layout.hpp"
#include "compose/board_page.hpp"
#include "compose/opening.hpp"
#include "compose/rules_pages.hpp"

namespace boardprint {
namespace {

Paper paper_for(const PrintRequest& request) {
  const Paper paper = request.paper.empty() ? system_paper() : read_paper(request.paper);
  return request.margin.empty() ? paper : with_margin(paper, read_length(request.margin));
}

std::vector<Printable> parts_for(const PrintRequest& request, const Template& design) {
  std::vector<Printable> parts;
  for (const std::string& word : words_of(request.only, ",")) {
    parts.push_back(
        read_printable({.kind = Value::Kind::text, .key = "--only", .characters = word}));
  }
  return parts.empty() ? design.prints : sorted_set(parts);
}

std::string files_in_words(const std::vector<std::filesystem::path>& files) {
  if (files.empty()) return "to standard output";
  if (files.size() == 1) return files.front().string();
  return fmt::format("{} to {}", files.front().string(), files.back().filename().string());
}

}  // namespace

std::string print_game(const Library& library, const PrintRequest& request,
                       std::ostream& standard_output) {
  const Layout layout = read_layout(library.find_layout(request.game));
  if (!layout.wrong_examples.empty()) throw Error(layout.wrong_examples);
  const Variant& variant = layout.variant(request.variant);
  const Template design = read_template(library, request.design, request.in_color);
  const Paper paper = paper_for(request);
  std::optional<Pitch> pitch;
  if (!request.pitch.empty()) pitch = Pitch::square(read_positive_length(request.pitch));

  Typesetter setter;
  const Kit kit{design, setter};
  Document document{full_name(layout, variant), layout.language};
  std::string pieces;
  for (const Printable part : parts_for(request, design)) {
    if (part == Printable::rules) {
      append(document.pages, rules_pages(kit, layout, variant, paper));
    } else {
      const BoardPages board = board_pages(kit, layout, variant, paper, pitch);
      append(document.pages, board.pages);
      pieces = " " + fitting_pieces(design, board.size.piece);
    }
  }
  if (document.pages.empty())
    throw Error("the template prints nothing", "List some parts under prints.");

  const bool is_default = &variant == &layout.variant();
  const auto files = deliver(document, is_default ? layout.id : layout.id + "-" + variant.id,
                             request.output, standard_output);
  return fmt::format("Wrote {}: {} of {}.{} Print at 100% (\"Actual size\"), not \"Fit to page\".",
                     files_in_words(files), counted(count_of(document.pages), "sheet"), paper.name,
                     pieces);
}

}  // namespace boardprint
