#include "text/typesetter.hpp"

#include <fmt/core.h>

#include "base/words.hpp"
#include "text/contours.hpp"

namespace boardprint {
namespace {

void put_before(Paragraph& paragraph, std::string_view heading) {
  std::string words = plain_paragraph(heading).text;
  if (words.empty()) return;
  // Chinese and Japanese have a full stop of their own, with the space built in.
  words = rewritten(words, R"(([\p{Han}\p{Hiragana}\p{Katakana}ー])\z)", R"(\1。)");
  words = rewritten(words, R"(([^.?!:…؟。？！：”»」])([”»」]*)\z)", R"(\1\2.)");
  if (!words.ends_with("。")) words += ' ';
  for (Emphasis& emphasis : paragraph.emphases) {
    emphasis.begin += words.size();
    emphasis.end += words.size();
  }
  paragraph.emphases.push_back({0, words.size(), true});
  paragraph.text.insert(0, words);
}

/// All that a frame of text depends on, as bytes.
std::string key_of(char kind, std::string_view text, const TextStyle& style, Length width,
                   Align align, std::string_view run_in = {}) {
  const std::array numbers{
      style.size.pt(),  style.leading.pt(), style.color.red,    style.color.green,
      style.color.blue, width.pt(),         1.0 * style.weight, static_cast<double>(run_in.size())};
  std::string key{kind,
                  static_cast<char>(align),
                  style.italic ? 'i' : '-',
                  style.capitals ? 'c' : '-',
                  style.may_slant ? 's' : '-',
                  style.hyphenates ? 'h' : '-'};
  key.reserve(100 + text.size());
  key.append(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
  return key.append(style.family)
      .append(style.language)
      .append(1, '\0')
      .append(run_in)
      .append(text);
}

}  // namespace

const std::vector<Typesetter::ShapedParagraph>& Typesetter::shaped(std::string_view markdown,
                                                                   std::string_view run_in,
                                                                   const TextStyle& style) {
  const std::string key = key_of('m', markdown, style, {}, Align::left, run_in);
  if (const auto found = shaped_.find(key); found != shaped_.end()) return found->second;
  std::vector<Paragraph> paragraphs = read_markdown(markdown);
  if (paragraphs.empty() || !paragraphs.front().bullet.empty())
    paragraphs.emplace(paragraphs.begin());
  put_before(paragraphs.front(), run_in);
  std::vector<ShapedParagraph> all;
  for (const Paragraph& paragraph : paragraphs) {
    if (!paragraph.text.empty()) all.push_back({shaper_.shape(paragraph, style), paragraph.bullet});
  }
  return shaped_[key] = std::move(all);
}

SharedFrame Typesetter::line(std::string_view text, const TextStyle& style) {
  SharedFrame& frame = set_[key_of('l', text, style, {}, Align::left)];
  if (frame) return frame;
  Frame words = shaper_.shape(plain_paragraph(text), style).in_one_line();
  words.tag = tag_of(Meaning::paragraph);
  return frame = share(std::move(words));
}

SharedFrame Typesetter::plain(std::string_view text, const TextStyle& style, Length width,
                              Align align) {
  SharedFrame& frame = set_[key_of('p', text, style, width, align)];
  if (frame) return frame;
  Frame all{.tag = tag_of(Meaning::paragraph)};
  const auto widths = [&](int /*line*/) { return width; };
  for (SetLine& one : shaper_.shape(plain_paragraph(text), style).lines(widths, align)) {
    all.size.width = width;
    all.stack(std::move(one.frame));
  }
  return frame = share(std::move(all));
}

SharedFrame Typesetter::prose(std::string_view markdown, const TextStyle& style, Length width,
                              Align align, std::string_view run_in) {
  SharedFrame& frame = set_[key_of('m', markdown, style, width, align, run_in)];
  if (frame) return frame;
  Frame all;
  for (const TextLine& one : lines(markdown, run_in, style, {width}, align, false)) {
    all.size.width = width;
    all.stack(one.frame, one.space);
  }
  return frame = share(std::move(all));
}

std::vector<TextLine> Typesetter::lines(std::string_view markdown, std::string_view run_in,
                                        const TextStyle& style, const Measure& measure, Align align,
                                        bool are_blank) {
  std::vector<TextLine> all;
  Length top;
  for (const auto& [text, bullet] : shaped(markdown, run_in, style)) {
    const Length space = all.empty() ? Length{} : style.leading * 0.25;
    const Length hang = bullet.empty() ? Length{} : style.size * 1.2;
    const Length indent = all.empty() ? measure.indent : Length{};
    const auto left_of = [&](int row) { return row == 0 ? hang + indent : hang; };
    top += space;
    const auto widths = [&](int row) {
      const bool is_short = top + style.leading * row < measure.cut_out.height - negligible;
      return measure.width - left_of(row) - (is_short ? measure.cut_out.width : Length{});
    };
    int row = 0;
    const SharedTag tag = tag_of(bullet.empty() ? Meaning::paragraph : Meaning::item);
    for (auto& [words, has_hyphen] : text.lines(widths, align, are_blank)) {
      Frame frame{.tag = tag};
      if (row == 0 && !bullet.empty()) {
        const Meaning mark = bullet.ends_with('.') ? Meaning::number : Meaning::label;
        frame.place(tagged(mark, line(bullet, style)), {indent, {}});
      }
      frame.stack(std::move(words), {}, left_of(row));
      all.push_back({share(std::move(frame)), row++ == 0 ? space : Length{}, has_hyphen});
    }
    top += style.leading * row;
  }
  return all;
}

std::vector<Frame> Typesetter::stretches(const std::vector<Stretch>& parts, const TextStyle& style,
                                         Length width) {
  Paragraph all;
  for (const auto& [text, is_bold] : parts) {
    const std::string plain = plain_paragraph(text).text;
    if (plain.empty()) continue;
    if (!all.text.empty()) all.text += ' ';
    if (is_bold) all.emphases.push_back({all.text.size(), all.text.size() + plain.size(), true});
    all.text += plain;
  }
  if (all.text.empty()) return {};
  const SharedTag tag = tag_of(Meaning::paragraph);
  std::vector<Frame> frames;
  for (SetLine& one :
       shaper_.shape(all, style).lines([&](int /*line*/) { return width; }, Align::left))
    frames.emplace_back(std::move(one.frame)).tag = tag;
  return frames;
}

SharedFrame Typesetter::balanced(std::string_view markdown, const TextStyle& style, Length width,
                                 Align align) {
  SharedFrame best = prose(markdown, style, width, align);
  const double lines = std::round(best->height() / style.leading);
  if (lines < 2) return best;
  // A little more than an even share of the text, for the word that will not fit.
  const Length even = line(markdown, style)->width() / lines + style.size * 2;
  if (even >= width) return best;
  const SharedFrame narrow = prose(markdown, style, even, align);
  if (narrow->height() > best->height() + negligible) return best;
  Frame frame{best->size};
  frame.place(narrow, {(width - even) * share_before(align), {}});
  return share(std::move(frame));
}

const std::vector<Path>& Typesetter::contours(const std::string& character,
                                              const std::string& family) {
  std::vector<Path>& paths = contours_[character + family];
  if (!paths.empty()) return paths;
  const TextStyle style{family, 100_pt};
  const Spot middle{line(character, {family, 100_pt, 100_pt})->width() / 2, -35_pt};
  const Frame shaped = shaper_.shape({character}, style).in_one_line();
  for (const Frame::Item& item : shaped.items) {
    for (const Path& path : contours_of(std::get<GlyphRun>(item))) {
      paths.push_back(path.transformed(Transform::moved(middle * -1)));
    }
  }
  return paths;
}

bool Typesetter::breaks_a_word(std::string_view text, const TextStyle& style, Length width) {
  return any_of(words_of(text), [&](const std::string& word) {
    return line(word, style)->width() > width + negligible;
  });
}

void Typesetter::label(Frame& frame, std::string_view text, const TextStyle& style, Spot at,
                       Align align) {
  constexpr double half_capital = 0.35;
  SharedFrame set = line(text, style);
  const Spot corner{at.x - set->width() * share_before(align),
                    at.y + style.size * half_capital - style.leading * baseline_share};
  frame.place(std::move(set), corner);
}

}  // namespace boardprint
