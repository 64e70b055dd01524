#include "catalog/template/template.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "catalog/layout/locator.hpp"
#include "catalog/template/lineage.hpp"
#include "catalog/toml/slips.hpp"
#include "catalog/toml/toml_reader.hpp"

namespace boardprint {
namespace {

void read_board_and_workshop(const Value& document, Template& design) {
  design.board = document["board"].choice<BoardStyle>(
      {{"play", BoardStyle::play}, {"drill", BoardStyle::drill}, {"laser", BoardStyle::laser}});
  const Value& counters = document["counters"];
  counters.allow({"shape", "solid"});
  if (const Value* shape = counters.find("shape")) design.counters = read_counter_shape(*shape);
  design.solid_counters = counters.flag_or("solid", true);
  const Value& shop = document["workshop"];
  shop.allow({"pitch", "hole", "border", "kerf", "cut", "engrave", "holes-everywhere", "blank",
              "line-width", "start-marks", "theme-border"});
  design.workshop = {shop["pitch"].positive_length(),
                     shop["hole"].positive_length(),
                     shop["border"].length(),
                     shop["kerf"].length(),
                     read_color(shop["cut"]),
                     read_color(shop["engrave"]),
                     shop.flag_or("holes-everywhere", false)};
  if (const Value* blank = shop.find("blank")) design.workshop.blank = read_blank_shape(*blank);
  if (const Value* width = shop.find("line-width"))
    design.workshop.line_width = read_line_width(*width);
  design.workshop.has_start_marks = shop.flag_or("start-marks", false);
  design.workshop.has_ornament = shop.flag_or("theme-border", false);
}

Length read_within(const Value& value, Length least, Length most) {
  const Length length = value.length();
  if (length < least - negligible || length > most + negligible) {
    value.fail(fmt::format("\"{}\" cannot be {}", value.key, value.text()),
               fmt::format("Give a length from {} to {}.", in_mm(least), in_mm(most)));
  }
  return length;
}

TextStyle read_style(const Value& table, const Value& fonts, const Inks& inks) {
  table.allow({"font", "size", "leading", "weight", "italic", "capitals", "ink"});
  const Strings font_names = fonts.keys();
  const Value* ink = table.find("ink");
  return {.family = fonts[font_names[table["font"].one_of(font_names)]].text(),
          .size = read_within(table["size"], 4_pt, 200_pt),
          .leading = read_within(table["leading"], 4_pt, 300_pt),
          .weight = table.integer_or("weight", 400, 100, 900),
          .italic = table.flag_or("italic", false),
          .capitals = table.flag_or("capitals", false),
          .color = ink != nullptr
                       ? ink->choice<Color>({{"line", inks.line}, {"accent", inks.accent}})
                       : inks.line};
}

TypeScale read_type(const Value& table, const Value& fonts, const Inks& inks,
                    const std::string& language) {
  table.allow({"title", "subtitle", "heading", "subheading", "lead", "body", "caption", "label",
               "small", "figure", "italics"});
  const auto style = [&](std::string_view name) {
    TextStyle read = read_style(table[name], fonts, inks);
    read.language = language;
    read.may_slant = table.flag_or("italics", true);
    read.italic = read.italic && read.may_slant;
    return read;
  };
  return {style("title"), style("subtitle"), style("heading"),        style("subheading"),
          style("lead"),  style("body"),     style("caption"),        style("label"),
          style("small"), style("figure"),   fonts["chessmen"].text()};
}

Problems crowded_styles(const Value& type) {
  Problems warnings;
  for (const Value& style : type.entries()) {
    if (!style.is(Value::Kind::table)) continue;
    const Length size = style["size"].length();
    if (style["leading"].length() > size - negligible) continue;
    warnings.push_back(
        {style["leading"].where,
         fmt::format("the leading of \"{}\" is less than its size, so lines may overlap",
                     style.key),
         fmt::format("Try leading = \"{:.0f}pt\".", size.pt() * 1.3)});
  }
  return warnings;
}

/// In the order of Passage.
Strings passage_names() {
  return {"title",     "facts", "aim",    "setup",    "play", "winning", "ladder",
          "arguments", "tips",  "extras", "variants", "key",  "puzzles"};
}

void read_page(const Value& page, Template& design) {
  page.allow(
      {"side-margin", "top-margin", "bottom-margin", "gutter", "widest", "narrowest-text", "card"});
  design.side_margin = page["side-margin"].length();
  design.top_margin = page["top-margin"].length();
  design.bottom_margin = page["bottom-margin"].length();
  design.gutter = read_within(page["gutter"], 0_mm, 20_mm);
  design.widest_text = read_within(page["widest"], 50_mm, 2000_mm);
  design.narrowest_text = read_within(page["narrowest-text"], 20_mm, 2000_mm);
  design.card = {100_mm, 150_mm};
  if (const Value* card = page.find("card")) {
    design.card = blaming(card->where, [&] { return read_size(card->text()); });
    if (!design.card.holds({60_mm, 60_mm}) || !Size{500_mm, 500_mm}.holds(design.card)) {
      card->fail(fmt::format("a card cannot be {}", card->text()),
                 "Give from 60 mm to 500 mm each way.");
    }
  }
}

Regions read_regions(const Value& table) {
  table.allow({"columns", "bands", "under-board", "in-sight", "movable", "new-page", "least-piece",
               "board-border"});
  const auto parts = [&](std::string_view key, const Strings& more) {
    Strings known = passage_names();
    append(known, more);
    Strings named;
    for (const Value& part : table[key].items()) named.push_back(known[part.one_of(known)]);
    return named;
  };
  return {table["columns"].integer(1, 4),
          parts("bands", {"drawing", "boards", "answer-strips", "solution-strip", "pictures",
                          "chooser", "picture-chooser", "map"}),
          parts("under-board", {"drawing"}),
          parts("in-sight", {}),
          parts("movable", {"boards"}),
          parts("new-page", {"boards", "answers", "solutions", "short-rules"}),
          read_within(table["least-piece"], 2_mm, 100_mm),
          read_within(table["board-border"], 0_mm, 20_mm)};
}

void read_pictures(const Value& pictures, Template& design) {
  pictures.allow({"share", "least-pitch", "usual-pitch", "shrink"});
  design.pictures_shrink = pictures.flag_or("shrink", false);
  design.picture_share = pictures["share"].number(0.2, 0.6);
  design.least_pitch = read_within(pictures["least-pitch"], 2_mm, 30_mm);
  design.usual_pitch = read_within(pictures["usual-pitch"], design.least_pitch, 30_mm);
}

Strings inks_of_the_user(const Library& library, const Value& inks, bool in_color) {
  Strings names;
  for (const Value& ink : inks.entries()) {
    std::error_code ignored;
    const std::filesystem::path file = ink[in_color ? "color" : "plain"].where.file->path;
    if (!equivalent(file, library.built_in_template("leaflet"), ignored)) names.push_back(ink.key);
  }
  return names;
}

}  // namespace

TypeScale TypeScale::scaled(double factor) const {
  TypeScale type = *this;
  for (TextStyle* style : {&type.title, &type.subtitle, &type.heading, &type.subheading, &type.lead,
                           &type.body, &type.caption, &type.label, &type.small}) {
    const double own = std::max(factor, std::min(1.0, 7_pt / style->size));
    style->size = style->size * own;
    style->leading = style->leading * own;
  }
  return type;
}

Template for_photocopying(Template design) {
  design.inks.tint.reset();
  design.inks.squares.reset();
  return design;
}

Strings printable_names() {
  return {"rules", "drawing", "techniques", "worksheet", "pocket",  "pad",
          "card",  "board",   "pieces",     "puzzles",   "solution"};
}

Printable read_printable(const Value& name) {
  return static_cast<Printable>(name.one_of(printable_names()));
}

BlankShape read_blank_shape(const Value& name) {
  return static_cast<BlankShape>(name.one_of({"square", "round", "follow"}));
}

Length read_line_width(const Value& width) {
  const Length length = width.length();
  if (length < 0.00099_mm || length > 2_mm + negligible) {
    width.fail(fmt::format("a laser's lines cannot be {} wide", width.text()),
               "Give from 0.001mm to 2mm.");
  }
  return length;
}

CounterShape read_counter_shape(const Value& name) {
  return static_cast<CounterShape>(name.one_of({"round", "square", "standing"}));
}

Template read_template(const Library& library, const std::string& name, bool in_color,
                       bool in_large_print) {
  return read_template(library, read_toml(library.find_template(name)), in_color, in_large_print);
}

Template read_template(const Library& library, const Value& own, bool in_color,
                       bool in_large_print) {
  Problems problems;
  Lineage lineage = lineage_of(library, own, problems);
  if (in_large_print) {
    Value large = read_toml(library.built_in_template("large-print"));
    std::erase_if(large.children, [](const Value& entry) { return !entry.is(Value::Kind::table); });
    overlay(lineage.document, large);
  }
  const Value& document = lineage.document;
  Template design{.in_color = in_color, .files = lineage.files};
  const auto step = [&](auto work) { collecting(problems, work); };
  const Strings own_keys{"format",   "extends", "prints",  "passages", "page",  "pictures",
                         "fonts",    "type",    "inks",    "words",    "board", "counters",
                         "workshop", "book",    "regions", "language", "pack",  "type-in"};
  step([&] { document.allow(own_keys); });
  step([&] {
    for (const Value& part : document["prints"].items()) {
      design.prints.push_back(read_printable(part));
    }
    for (const Value& part : document.items_of("pack")) design.pack.push_back(read_printable(part));
  });
  step([&] {
    for (const Value& part : document["passages"].items()) {
      design.passages.push_back(static_cast<Passage>(part.one_of(passage_names())));
    }
  });
  step([&] { read_page(document["page"], design); });
  step([&] { design.regions = read_regions(document["regions"]); });
  step([&] { read_pictures(document["pictures"], design); });
  step([&] { read_board_and_workshop(document, design); });
  step([&] {
    design.inks = read_inks(document["inks"], in_color);
    design.has_colors = design.inks.tint || design.inks != read_inks(document["inks"], !in_color);
    design.own_inks = inks_of_the_user(library, document["inks"], in_color);
  });
  step([&] {
    design.type =
        read_type(document["type"], document["fonts"], design.inks, document["language"].text());
  });
  step([&] { design.warnings = crowded_styles(document["type"]); });
  step([&] {
    design.words = Phrasebook(document["language"].text());
    for (const Value& word : document["words"].entries()) design.words.add(word);
    const Value* book = document.find("book");
    if (book == nullptr) return;
    design.book = read_book_design(library, *book);
    append(design.files, design.book->files);
    for (const Value& word : book->entries_of("words")) design.words.add(word);
  });
  if (problems.empty()) return design;
  explain_fallen_keys(own, own_keys, problems);
  put_in_order(problems);
  throw Error(std::move(problems));
}

}  // namespace boardprint
