// Shares the room on a page between a board and its border. Coins come first.
#pragma once

#include "figures/mat/border.hpp"
#include "figures/mat/play_area.hpp"

namespace boardprint {

/// A little smaller than `size`, if that makes way for the border and the same coins still fit.
BoardSize leaving_room_for(const DrawingContext& context, Length border, const Equipment& equipment,
                           BoardSize size, Size room);

/// How much wider and taller than the bare board it is with its whole border.
Length growth_for(const DrawingContext& context, Length border, const Equipment& equipment,
                  const BoardSize& size);

/// The size of a mat that has all the border and all the room for pieces that it wants.
Size whole_mat(const DrawingContext& context, Length border, const Equipment& equipment,
               const BoardSize& size);

/// About the origin, and as thick as `room` allows, up to `wanted`.
Border border_within(const DrawingContext& context, Size room, Length wanted,
                     const Equipment& equipment, const BoardSize& size);

/// With a panel at each side or at each end, if `room` has enough for them.
Border with_panels(Border border, Size room);

/// As near to a circle as the board and `room` allow.
Border rounded_off(Border border, Size room, const PlayArea& play, Clearance clearance);

}  // namespace boardprint
