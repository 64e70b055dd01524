// A player on a tournament's sheets: a number, and the name if it is known.
#pragma once

#include "figures/context.hpp"

namespace boardprint {

/// In smaller type, in several lines, and at last in narrower letters, if that is what it takes to
/// fit `room`.
Frame fitted_name(const DrawingContext& context, const std::string& name, Size room);

/// It fills `room`. Without `names`, the rest is left for a pencil.
Frame numbered_name(const DrawingContext& context, const Strings& names, int player, Size room);

/// "A" for the first.
inline std::string group_letter(int pool) { return {static_cast<char>('A' + pool)}; }

}  // namespace boardprint
