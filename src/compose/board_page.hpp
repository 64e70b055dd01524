// The board that is played on, at true size, with a reminder of the aim and the pieces that fit.
#pragma once

#include "compose/poster.hpp"
#include "figures/play_board.hpp"

namespace boardprint {

BoardSize play_size(const Kit& kit, const Layout& layout, const Variant& variant,
                    const Sizing& sizing, Size area);

/// The largest that fits one sheet without being turned.
BoardSize upright_play_size(const Kit& kit, const Layout& layout, const Variant& variant,
                            Size area);

Leaves board_leaves(const Kit& kit, const Layout& layout, const Variant& variant,
                    const BoardSize& size, Size area);

/// "Pieces up to 26 mm across fit, such as…"
std::string fitting_pieces(const Template& design, Length widest);

}  // namespace boardprint
