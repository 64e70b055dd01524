#include "text/typesetter.hpp"

#include <fmt/core.h>

#include "base/words.hpp"

namespace boardprint {
namespace {

void put_before(Paragraph& paragraph, std::string_view heading) {
  std::string words = plain_paragraph(heading).text;
  if (words.empty()) return;
  const std::string unquoted = replaced(words, "”", "");
  if (unquoted.find_last_of(".?!:") != unquoted.size() - 1) words += '.';
  words += ' ';
  for (Emphasis& emphasis : paragraph.emphases) {
    emphasis.begin += words.size();
    emphasis.end += words.size();
  }
  paragraph.emphases.push_back({0, words.size(), true});
  paragraph.text.insert(0, words);
}

double share_before(Align align) {
  return align == Align::left ? 0 : (align == Align::right ? 1 : 0.5);
}

}  // namespace

SharedFrame Typesetter::shaped(const Paragraph& paragraph, const TextStyle& style,
                               std::optional<Length> width, Align align) {
  std::string key = fmt::format("{}|{}|{}|{}|{}{}|{},{},{}|{}|{}|", style.family, style.size.pt(),
                                style.leading.pt(), style.weight, style.italic, style.capitals,
                                style.color.red, style.color.green, style.color.blue,
                                width.value_or(Length{}).pt(), static_cast<int>(align));
  for (const Emphasis& emphasis : paragraph.emphases) {
    key += fmt::format("{},{},{};", emphasis.begin, emphasis.end, emphasis.strong);
  }
  SharedFrame& frame = shaped_[key + "|" + paragraph.text];
  if (!frame) {
    frame = share(paragraph.text.empty() ? Frame{} : shaper_.shape(paragraph, style, width, align));
  }
  return frame;
}

SharedFrame Typesetter::line(std::string_view text, const TextStyle& style) {
  return shaped(plain_paragraph(text), style, std::nullopt, Align::left);
}

SharedFrame Typesetter::plain(std::string_view text, const TextStyle& style, Length width,
                              Align align) {
  return shaped(plain_paragraph(text), style, width, align);
}

SharedFrame Typesetter::prose(std::string_view markdown, const TextStyle& style, Length width,
                              Align align, std::string_view run_in) {
  std::vector<Paragraph> paragraphs = read_markdown(markdown);
  if (paragraphs.empty()) paragraphs.emplace_back();
  put_before(paragraphs.front(), run_in);
  Frame frame;
  for (const Paragraph& paragraph : paragraphs) {
    if (paragraph.bullet.empty()) {
      frame.stack(shaped(paragraph, style, width, align), style.leading / 2);
      continue;
    }
    const Length indent = style.size * 1.2;
    frame.place(line(paragraph.bullet, style), {{}, frame.height()});
    frame.stack(shaped(paragraph, style, width - indent, align), {}, indent);
  }
  return share(std::move(frame));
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
  if (narrow->height() > best->height() + hair) return best;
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
  for (const Path& path : shaper_.contours(character, style)) {
    paths.push_back(path.transformed(Transform::moved(middle * -1)));
  }
  return paths;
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
