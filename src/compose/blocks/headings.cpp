#include "compose/blocks/headings.hpp"

#include "compose/blocks/tags.hpp"
#include "figures/artwork.hpp"
#include "figures/figure.hpp"

namespace boardprint {
namespace {

/// Side by side, going on to a new line when one is full.
Frame wrapped_row(std::vector<Frame> entries, Length width, Length gap) {
  Frame frame;
  Spot corner;
  for (Frame& entry : entries) {
    if (corner.x > Length{} && corner.x + entry.width() > width + negligible)
      corner = {{}, frame.height()};
    frame.size = {std::max(frame.width(), corner.x + entry.width()),
                  std::max(frame.height(), corner.y + entry.height())};
    const Length step = entry.width() + gap;
    frame.place(std::move(entry), corner);
    corner.x += step;
  }
  return frame;
}

/// As many of the theme's crest as `room` has width for, each as tall as it, in its middle.
void draw_crest(Frame& frame, const DrawingContext& context, const Rect& room) {
  const Theme* theme = context.theme();
  if (theme == nullptr || context.is_draft) return;
  const Length side = room.height();
  const int count = std::min(count_of(theme->crest), static_cast<int>(room.width() / (side * 1.1)));
  for (int i = 0; i < count; ++i) {
    const Spot center = room.center() + Spot{side * 1.1 * (i - (count - 1) / 2.0), {}};
    Transform placing = Transform::scaled(side / artwork_box, center);
    // The first of two turns to face the second.
    if (i == 0 && count > 1) placing.xx = -placing.xx;
    draw_artwork(frame, *theme->crest[i], context.palette_of(*theme), placing);
  }
}

}  // namespace

Frame title_frame(const Column& column, const Node& title, const Content& facts) {
  const DrawingContext& context = column.context;
  const Length em = context.type().body.size;
  Frame strip =
      facts != nullptr ? facts_frame(column, *facts, std::min(column.width(), em * 28)) : Frame{};
  if (facts != nullptr) strip.tag = tag_for(facts);
  const Length room = column.width() - strip.width() - em * 1.5;
  // A long name is set a little smaller, so that the facts can stay beside it.
  TextStyle style = context.type().title;
  const Length natural = context.setter.line(title.heading, style)->width();
  double squeeze = std::min(1.0, room / natural);
  const bool is_beside = squeeze > 0.7 && column.width() > em * 40;
  // And a little smaller still, to let in one emblem of a crest.
  if (const double further = (room - em * 4.6) / natural;
      context.theme() != nullptr && !context.theme()->crest.empty() && further > 0.78) {
    squeeze = std::min(squeeze, further);
  }
  if (is_beside) style.size = style.size * squeeze;
  const bool has_short_subtitle =
      context.setter.line(title.text, context.type().subtitle)->width() <= room;
  Frame frame;
  frame.stack(tagged(Meaning::title, context.setter.plain(title.heading, style, column.width())));
  if (is_beside && !has_short_subtitle)
    frame.size.height = std::max(frame.height(), strip.height());
  frame.stack(context.setter.plain(title.text, context.type().subtitle, column.width()));
  if (is_beside) {
    frame.size.height = std::max(frame.height(), strip.height() + em * 0.25);
    const Spot corner{column.width() - strip.width(), em * 0.25};
    frame.place(std::move(strip), corner);
    const Length words =
        std::max(context.setter.line(title.heading, style)->width(),
                 context.setter.line(title.text, context.type().subtitle)->width());
    draw_crest(frame, context,
               {words + em * 0.4, {}, corner.x - em * 0.6, frame.height() + em * 0.25});
  } else if (facts != nullptr) {
    frame.stack(tagged(strip.tag, share(facts_frame(column, *facts, column.width()))), em * 0.3);
  }
  return frame;
}

Frame facts_frame(const Column& column, const Node& facts, Length width) {
  const DrawingContext& context = column.context;
  const TextStyle& style = context.type().body;
  const Length gap = style.size * 1.3;
  std::vector<Frame> cells;
  Length left;
  for (const Content& fact : facts.children) {
    Frame& cell = cells.emplace_back(Frame{.tag = tag_for(fact, Meaning::item)});
    cell.stack(tagged(Meaning::label, context.setter.line(fact->heading, context.type().label)));
    // The last is long, and takes what the others leave, or else a line of its own.
    const Length room = width - left < style.size * 10 ? width : width - left;
    for (const TextLine& line :
         context.setter.lines(fact->text, "", style, {room}, Align::left, false)) {
      cell.stack(line.frame);
    }
    left += cell.width() + gap;
  }
  return wrapped_row(std::move(cells), width, gap);
}

Frame lead_frame(const Column& column, const Node& lead) {
  const DrawingContext& context = column.context;
  const Length pad = context.inks().tint ? context.type().lead.size * 0.3 : Length{};
  const SharedFrame words =
      context.setter.prose(lead.text, context.type().lead, column.width() - pad * 4);
  Frame frame{{column.width(), words->height() + pad * 2}};
  if (const auto& tint = context.inks().tint)
    frame.fill(Path::rounded(Rect::at({}, frame.size), 1_mm), *tint);
  frame.place(words, {pad * 2, pad * 0.9});
  return frame;
}

Frame heading_frame(const DrawingContext& context, const std::string& words, Length width,
                    Meaning rank) {
  const TextStyle& style = context.type().heading;
  Frame frame;
  frame.stack(tagged(rank, context.setter.plain(words, style, width)));
  const Length start = context.setter.line(words, style)->width() + style.size * 0.6;
  const Length level = style.leading * baseline_share - style.size * 0.22;
  // Any shorter, it would pass for a dash.
  if (start + style.size * 2 < width) {
    frame.stroke(Path::line({start, level}, {width, level}),
                 {fine_line, style.color, {}, {}, false});
  }
  return frame;
}

Frame key_frame(const Column& column, const Node& key) {
  const DrawingContext& context = column.context;
  const TextStyle& style = context.type().caption;
  const Length height = std::max(column.line(), context.design.least_pitch);
  std::vector<Frame> entries;
  const auto add_words = [&](Frame& entry, const std::string& words, const TextStyle& type) {
    context.setter.label(entry, words, type, {entry.width(), height / 2}, Align::left);
    entry.size.width += context.setter.line(words, type)->width();
  };
  if (!key.heading.empty())
    add_words(entries.emplace_back(Frame{{{}, height}}), key.heading, context.type().label);
  for (const Content& sign : key.children) {
    Frame picture = draw_figure(context, *sign, 1, column.size);
    Frame& entry = entries.emplace_back(
        Frame{{picture.width() + style.size * 0.35, height}, {}, tag_for(sign, Meaning::item)});
    const Spot corner{{}, (height - picture.height()) / 2};
    entry.place(std::move(picture), corner);
    add_words(entry, sign->text, style);
  }
  return wrapped_row(std::move(entries), column.width(), style.size * 1.1);
}

}  // namespace boardprint
