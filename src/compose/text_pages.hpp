// A chapter on loose sheets, with a running foot, and its board on the last if it has one.
#pragma once

#include "compose/pour.hpp"
#include "paper/paper.hpp"

namespace boardprint {

/// Whether the board can share its sheet with text: upright, and at `size` if one is asked for.
bool can_share_a_sheet(const DrawingContext& context, const Node& board, const Paper& paper,
                       const std::optional<BoardSize>& size);

Poured text_pages(const DrawingContext& context, const Node& chapter, const Paper& paper,
                  const std::optional<BoardSize>& size = {});

/// The same margins and running foot, for pages that are not poured from one chapter.
class LooseSheets {
 public:
  LooseSheets(const DrawingContext& context, std::string name, const Paper& paper);

  Size room() const { return room_.text; }
  std::vector<Frame> bearing(std::vector<Frame> bodies) const;

 private:
  const DrawingContext& context_;
  std::string name_;
  const Paper& paper_;
  PageRoom room_;
};

}  // namespace boardprint
