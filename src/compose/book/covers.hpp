// The front and back covers, drawn from the book's own boards.
#pragma once

#include "compose/book/edition.hpp"

namespace boardprint {

/// These fill `area`, since a cover has no running head.
Frame front_cover(const Edition& edition, Size area);
Frame back_cover(const Edition& edition, Size area);

}  // namespace boardprint
