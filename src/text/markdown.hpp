// The little Markdown that rules need: paragraphs, lists, emphasis, and typographer's quotes.
#pragma once

#include <string>
#include <vector>

namespace boardprint {

struct Emphasis {
  std::size_t begin;  // in bytes
  std::size_t end;
  bool strong;
};

struct Paragraph {
  std::string text;
  std::vector<Emphasis> emphases;
  std::string bullet;  // "•" or "2.", in a list
};

/// Anything that looks like HTML stays text.
std::vector<Paragraph> read_markdown(std::string_view markdown);

/// One paragraph in which nothing is markup, though its quotes are curled.
Paragraph plain_paragraph(std::string_view text);

}  // namespace boardprint
