// The pages after the last game: things to cut out, a tournament sheet, and ruled pages.
#pragma once

#include "compose/book/edition.hpp"

namespace boardprint {

/// Counters for any board, small ones for the boards too fine for coins, and chessmen. Fronts only.
BookPages cutout_pages(const Edition& edition);

BookPage tournament_page(const Edition& edition);

/// For where a page is needed to bring the next one to the proper side.
BookPage notes_page(const Edition& edition, const std::string& head);

}  // namespace boardprint
