// Adds to a drawn PDF what Cairo cannot write, or cannot write safely.
//
// libqpdf's headers do not parse as C++20 under clang, so this is built as C++17, and its header is
// plain data that includes nothing of ours.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace boardprint {

struct PdfLink {
  int page;
  std::array<double, 4> box;  // left, bottom, right and top, in points
  int target;
};

struct PdfBookmark {
  std::string title;
  int target;
};

struct PdfExtras {
  std::string title;
  std::string language;
  std::string date;    // none if empty
  std::string duplex;  // likewise
  std::vector<std::string> labels;
  std::vector<PdfLink> links;
  std::vector<PdfBookmark> bookmarks;
};

/// Pages are dealt out to the parts two at a time, so that each gets its share of boards and of
/// text.
inline int part_of_page(std::size_t page, std::size_t parts) {
  return static_cast<int>(page / 2 % parts);
}

std::string finished_pdf(const std::vector<std::string>& parts, const PdfExtras& extras);

}  // namespace boardprint
