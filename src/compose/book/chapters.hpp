// One game in a book. Open flat, each of its play pages faces a page that has the rules in short.
#pragma once

#include "compose/book/edition.hpp"

namespace boardprint {

BookPages chapter_pages(const Edition& edition, const Layout& game, int first_page);

/// A game on part of a page: short rules and drawing steps, the last of which is the set-up.
Blocks card_blocks(const Edition& edition, const Layout& game);

}  // namespace boardprint
