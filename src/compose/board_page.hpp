// The sheet that is played on: the board at true size, a reminder of the aim, and the scale check.
#pragma once

#include "figures/play_board.hpp"
#include "paper/paper.hpp"

namespace boardprint {

struct BoardPages {
  std::vector<Frame> pages;
  BoardSize size;
};

/// Without a pitch, the board fills the sheet, turned if that makes it larger.
BoardPages board_pages(const Kit& kit, const Layout& layout, const Variant& variant,
                       const Paper& paper, std::optional<Pitch> pitch);

/// "Pieces up to 26 mm across fit, such as…"
std::string fitting_pieces(const Template& design, Length widest);

}  // namespace boardprint
