#include "compose/blocks/blocks.hpp"

#include "base/containers.hpp"
#include "compose/blocks/gallery.hpp"
#include "compose/blocks/headings.hpp"
#include "compose/blocks/paragraph.hpp"
#include "compose/blocks/small_boards.hpp"
#include "compose/blocks/table.hpp"
#include "compose/blocks/tags.hpp"
#include "compose/blocks/text.hpp"

namespace boardprint {
namespace {

Blocks node_blocks(const Column& column, const Content& content, int depth);

/// Each block remembers its node, and the first is where links to that node lead.
void mark_source(Blocks& blocks, const Content& content, const Column& column) {
  const SharedTag tag = tag_for(content, column.language);
  for (Block& block : blocks) {
    Frame frame{block.frame->size, {}, tag};
    if (&block == blocks.data() && !content->id.empty()) {
      frame.items.emplace_back(Anchor{content->id, content->is_bookmarked ? content->heading : ""});
    }
    frame.place(block.frame, {});
    block.frame = share(std::move(frame));
  }
}

/// By a few words, which must not be left behind with the heading.
bool is_led_in(const Node& section) {
  constexpr std::size_t few_letters = 300;
  const Node& first = *section.children.front();
  const bool is_bare_text =
      first.role == Role::paragraph && first.heading.empty() && first.children.empty();
  return first.role == Role::note ||
         (section.is_bookmarked && is_bare_text && first.text.size() < few_letters);
}

Blocks section_blocks(const Column& column, const Node& section, int depth) {
  const DrawingContext& context = column.context;
  Blocks blocks;
  if (!section.children.empty() && section.children.front()->role == Role::board) {
    blocks = small_board_rows(column, section.children);
  } else {
    for (const Content& child : section.children) {
      Blocks own = node_blocks(column, child, depth + 1);
      if (&child == section.children.data() + 1 && is_led_in(section) && !own.empty()) {
        for (Block& line : blocks) line.before = Break::never;
        own.front().before = Break::never;
      }
      append(blocks, own);
    }
  }
  if (section.heading.empty() || blocks.empty()) return blocks;
  // A short list or text under a minor heading stays whole.
  if (depth > 0 &&
      contains(std::array{Role::entry, Role::paragraph}, section.children.front()->role) &&
      stacked(blocks).height() < column.size.height / 2) {
    blocks = kept_together(std::move(blocks));
  }
  const SharedFrame again =
      context.setter.plain(context.design.say("continued", {{"heading", section.heading}}),
                           context.type().label.in(context.inks().heading), column.width());
  for (Block& block : blocks) {
    if (!block.head_again) block.head_again = again;
  }
  blocks.front().before = Break::never;
  blocks.front().space = column.line() * (depth == 0 ? 0.22 : 0.05);
  // A game that has no title opens with a section in its own theme.
  const Meaning rank = section.is_bookmarked || section.theme ? Meaning::title : Meaning::heading;
  const TextStyle minor = context.type().subheading.in(context.inks().heading);
  blocks.insert(
      blocks.begin(),
      {depth == 0 ? share(heading_frame(context, section.heading, column.width(), rank))
                  : tagged(rank, context.setter.plain(section.heading, minor, column.width())),
       column.line() * (depth == 0 ? 0.6 : 0.55)});
  return blocks;
}

/// In one column, with smaller pictures if that is what it takes.
Blocks card_blocks(Column column, const Node& card) {
  const auto fits = [&] {
    return stacked(section_blocks(column.draft(), card, 0)).height() <= column.size.height;
  };
  while (column.zoom > 0.7 && !fits()) column.zoom *= 0.9;
  Blocks blocks = section_blocks(column, card, 0);
  const bool is_whole = fits();
  for (Block& block : std::span(blocks).subspan(1)) {
    if (is_whole) block.before = Break::never;
    block.needs_head = !is_whole;
  }
  return blocks;
}

Blocks list_blocks(const Column& column, const Node& list) {
  Blocks blocks;
  for (const Content& item : list.children) {
    Blocks lines = item_blocks(column, *item, count_of(list.children));
    if (!lines.empty()) lines.front().space = column.line() * 0.15;
    mark_source(lines, item, column);
    append(blocks, lines);
  }
  return blocks;
}

/// Many rows need not stay together, as long as they illustrate no rule.
Blocks gallery_blocks(const Column& column, const Node& gallery) {
  Blocks rows = gallery_rows(column, gallery.children).blocks;
  if (stacked(rows).height() < column.size.height * 0.4) return rows;
  for (Block& row : rows) {
    row.before = Break::allowed;
    row.continues = &row != rows.data();
    row.needs_head = row.continues && gallery.children.front()->number > 0;
  }
  return rows;
}

Blocks unmarked_blocks(const Column& column, const Node& node, int depth) {
  const auto spaced = [&](Blocks blocks, double lines, Break before = Break::allowed) {
    if (blocks.empty()) return blocks;
    blocks.front().space = column.line() * lines;
    blocks.front().before = before;
    return blocks;
  };
  const auto single = [&](Frame frame, double lines, Break before = Break::allowed) {
    return spaced({{share(std::move(frame))}}, lines, before);
  };
  switch (node.role) {
    case Role::title: return single(title_frame(column, node, nullptr), 0.6);
    case Role::facts: return single(facts_frame(column, node, column.width()), 0.3);
    case Role::lead: return single(lead_frame(column, node), 0.35, Break::reluctant);
    case Role::section: return section_blocks(column, node, depth);
    case Role::card: return card_blocks(column, node);
    case Role::paragraph:
      return spaced(paragraph_blocks(column, node), node.children.empty() ? 0.3 : 0.4);
    case Role::note:
    case Role::reference:
      return spaced(kept_together(note_blocks(column, node, {column.width()})), 0.25,
                    Break::reluctant);
    case Role::list: return spaced(list_blocks(column, node), 0.15, Break::reluctant);
    case Role::table: return spaced(table_blocks(column, node), 0.5);
    case Role::gallery: return spaced(gallery_blocks(column, node), 0.55);
    case Role::key: return single(key_frame(column, node), 0.4);
    case Role::entry:
      return single((node.heading.empty() ? entry_line : dated_entry_line)(column, node), 0);
    default: return {};  // these are set by what holds them
  }
}

Blocks node_blocks(const Column& column, const Content& content, int depth) {
  Column own{column.context.themed(content->theme), column.size, column.zoom,
             content->language.empty() ? column.language : content->language, column.own_zooms};
  if (own.own_zooms != nullptr && own.own_zooms->contains(content.get()))
    own.zoom = own.own_zooms->at(content.get());
  Blocks blocks = unmarked_blocks(own, *content, depth);
  if ((content->role == Role::paragraph || content->role == Role::gallery) &&
      !content->children.empty()) {
    for (Block& block : blocks) block.illustrated = content.get();
  }
  mark_source(blocks, content, own);
  return blocks;
}

}  // namespace

Grid::Grid(const Template& design, Size area, const std::string& language)
    : page(area),
      gutter(design.gutter),
      columns(std::clamp(static_cast<int>((area.width + gutter) / (design.narrowest_text + gutter)),
                         1, design.regions.columns)),
      language(language.empty() ? design.words.language_tag() : language),
      is_mirrored(Language::of(this->language).runs_right_to_left()) {}

Blocks blocks_of(const DrawingContext& context, const Grid& grid, const Contents& parts,
                 double zoom, const Zooms& own_zooms) {
  Blocks all;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const bool is_band = contains(context.design.regions.bands, (*part)->part());
    const Column column{context,
                        {is_band ? grid.page.width : grid.column_width(), grid.page.height},
                        zoom,
                        grid.language,
                        &own_zooms};
    Blocks blocks;
    if ((*part)->role == Role::title && part + 1 != parts.end() && part[1]->role == Role::facts) {
      blocks = {{share(title_frame(column, **part, part[1]))}};
      mark_source(blocks, *part++, column);
    } else {
      blocks = node_blocks(column, *part, 0);
    }
    for (Block& block : blocks) block.is_band = is_band;
    append(all, blocks);
  }
  return all;
}

}  // namespace boardprint
