// A paragraph is shaped once, and then cut into lines. Pango's own layout would shape it again for
// each line, and measure every font with a sample text: more than half of the time that type takes.
#include "text/shaper.hpp"

#include <fmt/format.h>

#include "base/containers.hpp"
#include "base/language.hpp"
#include "text/line_breaks.hpp"
#include "text/owned.hpp"

namespace boardprint {
namespace {

using Attributes = Owned<PangoAttrList, pango_attr_list_unref>;

/// Nothing is hinted, so all text is shaped at this size and scaled. Pango would otherwise search
/// for the same font again at every size.
constexpr int shaping_size = 64 * PANGO_SCALE;

constexpr Length unlimited_width = Length::from_pt(1e9);

/// The scripts that have no capitals have no italics either.
bool has_italics(const std::string& text) {
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (g_unichar_type(letter) == G_UNICODE_OTHER_LETTER &&
        g_unichar_get_script(letter) != G_UNICODE_SCRIPT_LATIN)
      return false;
  }
  return true;
}

Attributes attributes_of(const Paragraph& paragraph, const TextStyle& style) {
  const Description font(pango_font_description_new());
  pango_font_description_set_family(font.get(), style.family.c_str());
  pango_font_description_set_absolute_size(font.get(), shaping_size);
  pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(style.weight));
  pango_font_description_set_style(font.get(),
                                   style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);

  Attributes list(pango_attr_list_new());
  pango_attr_list_insert(list.get(), pango_attr_font_desc_new(font.get()));
  pango_attr_list_insert(list.get(), pango_attr_font_features_new("lnum"));
  pango_attr_list_insert(list.get(), pango_attr_language_new(pango_language_from_string(
                                         style.language.empty() ? "en" : style.language.c_str())));
  for (const Emphasis& emphasis : paragraph.emphases) {
    PangoAttribute* attribute =
        emphasis.strong || !style.may_slant ||
                !has_italics(paragraph.text.substr(emphasis.begin, emphasis.end - emphasis.begin))
            ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
            : pango_attr_style_new(style.italic ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC);
    attribute->start_index = static_cast<guint>(emphasis.begin);
    attribute->end_index = static_cast<guint>(emphasis.end);
    pango_attr_list_insert(list.get(), attribute);
  }
  return list;
}

/// Capitals made glyph by glyph would teach a PDF the wrong letter for each glyph.
Paragraph in_capitals(Paragraph paragraph, const Language& language) {
  const auto upper = [&](std::size_t bytes) {
    return language.uppercase(paragraph.text.substr(0, bytes));
  };
  for (Emphasis& emphasis : paragraph.emphases) {
    emphasis = {upper(emphasis.begin).size(), upper(emphasis.end).size(), emphasis.strong};
  }
  paragraph.text = upper(paragraph.text.size());
  return paragraph;
}

/// In a language that runs from the right, so does a paragraph that opens with a Latin name.
bool runs_backward(const std::string& text, const std::string& language) {
  const bool is_so_written = Language::of(language).runs_right_to_left();
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isalpha(letter) == 0) continue;
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    if (hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL) return true;
    if (!is_so_written) return false;
  }
  return false;
}

}  // namespace

class ShapedText::Glyphs {
 public:
  Glyphs(PangoContext* context, const Paragraph& paragraph, const TextStyle& style,
         const Hyphenator* patterns)
      : text_(paragraph.text),
        style_(style),
        hyphenation_{patterns},
        is_backward_(runs_backward(text_, style.language)),
        // Arabic letters must touch.
        spacing_(style.capitals && !is_backward_ ? style.size * 0.07 : Length{}) {
    for (const Emphasis& emphasis : paragraph.emphases) {
      // A run-in heading.
      if (emphasis.strong && emphasis.begin == 0)
        hyphenation_.from = static_cast<int>(emphasis.end);
    }
    const Owned<GList, g_list_free> items(pango_itemize_with_base_dir(
        context, is_backward_ ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR, text_.c_str(), 0,
        count_of(text_), attributes_of(paragraph, style).get(), nullptr));
    for (const GList* link = items.get(); link != nullptr; link = link->next) {
      add(static_cast<PangoItem*>(link->data));
    }
  }

  /// The first character that no font of the context has.
  std::optional<char32_t> missing() const { return missing_; }

  std::vector<SetLine> lines(const LineWidths& widths, Align align, bool are_blank) const {
    std::vector<SetLine> set;
    for (const BrokenLine& line :
         break_lines(text_, characters_, widths, qualities_, hyphenation_)) {
      Length used = line.has_hyphen ? hyphenation_.hyphen : Length{};
      for (const Character& character : line.characters) used += character.width;
      const Length width = widths(count_of(set));
      const Length spare = width < unlimited_width ? width - used : Length{};
      const Length before = spare * share_before(align);
      Frame& frame =
          set.emplace_back(SetLine{{{before + used, style_.leading}}, line.has_hyphen}).frame;
      if (are_blank) continue;
      add_line(frame, line,
               {is_backward_ ? spare - before : before, style_.leading * baseline_share});
    }
    return set;
  }

 private:
  /// A stretch of one font, script and direction.
  struct Run {
    Owned<PangoItem, pango_item_free> item;
    Owned<PangoGlyphString, pango_glyph_string_free> glyphs{pango_glyph_string_new()};
    std::shared_ptr<void> font;
    PangoGlyph hyphen = PANGO_GLYPH_EMPTY;

    bool is_backward() const { return item->analysis.level % 2 != 0; }
  };
  /// Where a character's glyphs are.
  struct Source {
    std::size_t run;
    std::span<const PangoGlyphInfo> glyphs;
  };

  Length from_units(int units) const { return style_.size * units / shaping_size; }

  void add(PangoItem* item) {
    Run& run = runs_.emplace_back(Run{decltype(Run::item)(item)});
    if (auto* font = reinterpret_cast<PangoCairoFont*>(item->analysis.font)) {
      run.font = resized(pango_cairo_font_get_scaled_font(font),
                         style_.size.pt() / pango_units_to_double(shaping_size));
    }
    if (hyphenation_.patterns != nullptr) {
      pango_shape_with_flags("-", 1, nullptr, 0, &item->analysis, run.glyphs.get(),
                             PANGO_SHAPE_NONE);
      run.hyphen = run.glyphs->glyphs[0].glyph;
      hyphenation_.hyphen =
          std::max(hyphenation_.hyphen, from_units(run.glyphs->glyphs[0].geometry.width));
    }
    pango_shape_with_flags(text_.c_str() + item->offset, item->length, text_.c_str(),
                           count_of(text_), &item->analysis, run.glyphs.get(), PANGO_SHAPE_NONE);
    const std::span all(run.glyphs->glyphs, run.glyphs->num_glyphs);
    const int* offsets = run.glyphs->log_clusters;
    const std::size_t before = characters_.size();
    for (int first = 0, end = 0; first < count_of(all); first = end) {
      Length width = spacing_;
      for (; end < count_of(all) && offsets[end] == offsets[first]; ++end) {
        width += from_units(all[end].geometry.width);
        if ((all[end].glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 && !missing_) {
          missing_ = all[end].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
      }
      characters_.push_back({item->offset + offsets[first], item->offset + item->length, width});
      sources_.push_back({runs_.size() - 1, all.subspan(first, end - first)});
    }
    if (run.is_backward()) {
      std::reverse(characters_.begin() + static_cast<std::ptrdiff_t>(before), characters_.end());
      std::reverse(sources_.begin() + static_cast<std::ptrdiff_t>(before), sources_.end());
    }
    for (std::size_t i = before; i + 1 < characters_.size(); ++i)
      characters_[i].end = characters_[i + 1].begin;
  }

  const Source& source_of(const Character& character) const {
    return sources_[&character - characters_.data()];
  }

  void add_line(Frame& frame, const BrokenLine& broken, Spot pen) const {
    const std::span<const Character> line = broken.characters;
    const std::size_t first = source_of(line.front()).run;
    const auto runs = std::span(runs_).subspan(first, source_of(line.back()).run + 1 - first);
    GList* in_reading_order = nullptr;
    for (const Run& run : runs) in_reading_order = g_list_append(in_reading_order, run.item.get());
    const Owned<GList, g_list_free> logical(in_reading_order);
    const Owned<GList, g_list_free> from_the_left(pango_reorder_items(logical.get()));
    for (const GList* link = from_the_left.get(); link != nullptr; link = link->next) {
      const auto is_in_run = [&](const Character& character) {
        return runs_[source_of(character).run].item.get() == link->data;
      };
      const auto begin = std::find_if(line.begin(), line.end(), is_in_run);
      if (begin == line.end()) continue;
      const auto end = std::find_if_not(begin, line.end(), is_in_run);
      GlyphRun run = glyphs_of({begin, end}, pen);
      if (end == line.end() && text_[line.back().end] == ' ') add_space(run, runs.back(), pen);
      frame.items.emplace_back(std::move(run));
    }
    if (!broken.has_hyphen) return;
    // Read aloud, the word is whole.
    Frame hyphen;
    hyphen.items.emplace_back(
        GlyphRun{runs.back().font, style_.color, "-", {{runs.back().hyphen, pen}}, {{1, 1}}});
    frame.place(as_ornament(std::move(hyphen)), Spot{});
  }

  /// Without it, a line's last word would be read as one with the next line's first.
  static void add_space(GlyphRun& run, const Run& source, Spot at) {
    hb_codepoint_t space = 0;
    if (hb_font_get_nominal_glyph(pango_font_get_hb_font(source.item->analysis.font), ' ',
                                  &space) == 0)
      return;
    if (run.right_to_left && !run.glyphs.empty()) at = run.glyphs.front().at;
    run.text += ' ';
    run.clusters.push_back({1, 1});
    run.glyphs.insert(run.right_to_left ? run.glyphs.begin() : run.glyphs.end(), {space, at});
  }

  GlyphRun glyphs_of(std::span<const Character> characters, Spot& pen) const {
    const Run& source = runs_[source_of(characters.front()).run];
    GlyphRun run{.font = source.font,
                 .color = style_.color,
                 .text = text_.substr(characters.front().begin,
                                      characters.back().end - characters.front().begin),
                 .clusters = std::vector<Cluster>(characters.size()),
                 .right_to_left = source.is_backward()};
    run.glyphs.reserve(characters.size());
    for (std::size_t seen = 0; seen < characters.size(); ++seen) {
      const std::size_t i = run.right_to_left ? characters.size() - 1 - seen : seen;
      run.clusters[i].bytes = characters[i].end - characters[i].begin;
      for (const PangoGlyphInfo& info : source_of(characters[i]).glyphs) {
        const Spot offset{from_units(info.geometry.x_offset), from_units(info.geometry.y_offset)};
        if (info.glyph != PANGO_GLYPH_EMPTY) run.glyphs.push_back({info.glyph, pen + offset});
        if (info.glyph != PANGO_GLYPH_EMPTY) ++run.clusters[i].glyphs;
        pen.x += from_units(info.geometry.width);
      }
      pen.x += spacing_;
    }
    return run;
  }

  std::string text_;
  TextStyle style_;
  Hyphenation hyphenation_;
  bool is_backward_;
  Length spacing_;
  std::vector<Run> runs_;
  std::vector<Character> characters_;  // in reading order
  std::vector<Source> sources_;
  mutable BreakQualities qualities_;
  std::optional<char32_t> missing_;
};

std::vector<SetLine> ShapedText::lines(const LineWidths& widths, Align align,
                                       bool are_blank) const {
  return glyphs_->lines(widths, align, are_blank);
}

Frame ShapedText::in_one_line() const {
  std::vector<SetLine> all = lines([](int /*line*/) { return unlimited_width; }, Align::left);
  return all.empty() ? Frame{} : std::move(all.front().frame);
}

MissingGlyph::MissingGlyph(char32_t code, const std::string& text)
    : Error(fmt::format("no installed font has the character U+{:04X}, in \"{}\"",
                        static_cast<unsigned>(code), text),
            "Install a font that has it (for Chinese or Japanese, fonts-noto-cjk), or remove it."),
      character(6, '\0') {
  character.resize(g_unichar_to_utf8(code, character.data()));
}

ShapedText Shaper::shape(const Paragraph& paragraph, const TextStyle& style) {
  const Hyphenator* patterns = style.hyphenates ? &Hyphenator::of(style.language) : nullptr;
  const auto shaped_with = [&](PangoContext* fonts) {
    return std::make_shared<const ShapedText::Glyphs>(
        fonts, style.capitals ? in_capitals(paragraph, Language::of(style.language)) : paragraph,
        style, patterns);
  };
  if (PangoContext* quick = fonts_.quick(style.family)) {
    if (const auto glyphs = shaped_with(quick); !glyphs->missing()) return ShapedText(glyphs);
  }
  const auto glyphs = shaped_with(fonts_.all(style.family));
  if (glyphs->missing()) throw MissingGlyph(*glyphs->missing(), paragraph.text);
  return ShapedText(glyphs);
}

}  // namespace boardprint
