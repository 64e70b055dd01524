#include "compose/blocks/text.hpp"

#include "base/containers.hpp"

namespace boardprint {
namespace {

SharedFrame number_of(const DrawingContext& context, const Node& node, const TextStyle& style) {
  return tagged(Meaning::number,
                context.setter.line(std::to_string(node.number),
                                    style.upright().bold().in(context.inks().highlight)));
}

}  // namespace

Blocks text_blocks(const Column& column, const Node& node, const TextStyle& style, Measure measure,
                   Align align) {
  const SharedFrame number = node.number > 0 ? number_of(column.context, node, style) : nullptr;
  if (number) measure.indent = number->width() + style.size * 0.42;
  const std::vector<TextLine> lines = column.context.setter.lines(
      node.text, node.heading, style, measure, align, column.context.is_draft);
  const auto opens_paragraph = [&](int i) {
    return i == 0 || i == count_of(lines) || lines[i].space > Length{};
  };
  Blocks blocks;
  for (int i = 0; i < count_of(lines); ++i) {
    const bool would_be_alone =
        !opens_paragraph(i) && (opens_paragraph(i - 1) || opens_paragraph(i + 1));
    blocks.push_back(
        {lines[i].frame, lines[i].space,
         would_be_alone || (i > 0 && lines[i - 1].has_hyphen) ? Break::never : Break::allowed});
  }
  if (!number || blocks.empty()) return blocks;
  Frame first;
  first.place(number, {});
  first.stack(blocks.front().frame);
  blocks.front().frame = share(std::move(first));
  return blocks;
}

Blocks item_blocks(const Column& column, const Node& item, int items) {
  const TextStyle style = column.body();
  const Length hang = style.size * (items > 9 ? 1.5 : 1.05);
  Blocks blocks =
      text_blocks(column, {.role = item.role, .text = item.text}, style, {column.width() - hang});
  for (Block& line : blocks) {
    Frame frame;
    if (&line == blocks.data()) frame.place(number_of(column.context, item, style), {});
    frame.stack(line.frame, {}, hang);
    line.frame = share(std::move(frame));
  }
  return blocks;
}

Blocks note_blocks(const Column& column, const Node& note, const Measure& measure) {
  const TextStyle& style = column.context.type().caption;
  Blocks blocks = text_blocks(column, note, style, measure);
  if (note.target.empty() || blocks.empty()) return blocks;
  Frame blank = page_number_blank(note.target, style);
  Link& link = std::get<Link>(blank.items.front());
  link.is_flush_right = false;
  link.ends_a_sentence = note.role == Role::reference;
  if (link.ends_a_sentence) link.area.right = blank.size.width += style.size * 0.2;
  const Length space = style.size * 0.25;
  const bool is_cut_short = stacked(blocks).height() - style.leading < measure.cut_out.height;
  if (blocks.back().frame->width() + space + blank.width() >
      measure.width - (is_cut_short ? measure.cut_out.width : Length{})) {
    // In narrower lines, the last word stays with its number.
    blocks = text_blocks(column, note, style,
                         {measure.width - space - blank.width(), {}, measure.cut_out});
  }
  const Length left = blocks.back().frame->width() + space;
  Frame last = *blocks.back().frame;
  last.size.width = left + blank.width();
  last.place(std::move(blank), {left, {}});
  blocks.back().frame = share(std::move(last));
  return blocks;
}

Frame page_number_blank(const std::string& target, const TextStyle& style) {
  Frame frame{{style.size * 1.75, style.leading}};
  frame.items.emplace_back(Link{Rect::at({}, frame.size), target, style});
  return frame;
}

Frame dated_entry_line(const Column& column, const Node& entry) {
  const DrawingContext& context = column.context;
  const TextStyle& style = context.type().small;
  const Length axis = style.size * 8.2;
  const Length indent = axis + style.size;
  Frame frame;
  const SharedFrame date =
      context.setter.plain(entry.heading, style, axis - style.size, Align::right);
  frame.place(tagged(Meaning::label, date), {{}, (column.line() - style.leading) * baseline_share});
  frame.stack(entry_line({context, {column.width() - indent, column.size.height}}, entry), {},
              indent);
  frame.size.height = std::max(frame.height(), date->height());
  frame.stroke(Path::line({axis, {}}, {axis, frame.height()}),
               {0.4_mm, context.design.inks.line, {}, {}, false});
  frame.paint(Path::circle({axis, column.line() * 0.52}, style.size * 0.4), context.inks().heading,
              Stroke{0.4_mm, white});
  return frame;
}

Frame entry_line(const Column& column, const Node& entry) {
  const DrawingContext& context = column.context;
  const TextStyle& style = context.type().body;
  Frame blank = page_number_blank(entry.target, style);
  const Length room = column.width() - blank.width();
  Frame frame;
  frame.stack(context.setter.plain(entry.text, style, room - 2_mm));
  frame.size.width = column.width();
  const Length top = frame.height() - style.leading;
  const Length baseline = top + style.leading * baseline_share;
  const Length end = context.setter.line(entry.text, style)->width() + 2_mm;
  if (end < room - 2_mm) {
    frame.stroke(Path::line({room - 1_mm, baseline}, {end, baseline}),
                 {fine_line, context.inks().line, negligible, 1.6_mm});
  }
  frame.place(std::move(blank), {room, top});
  return frame;
}

}  // namespace boardprint
