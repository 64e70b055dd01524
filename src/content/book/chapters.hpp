// One game in a book: in full, or as a card.
#pragma once

#include "content/book/selection.hpp"

namespace boardprint {

/// Its rules, puzzles, boards and drawing steps, and a reminder for a board that lies far from the
/// rules.
Content book_chapter(const Selection& selection, const Layout& game);

/// A chapter's "reminder" is its rules in short, and some of their pictures.
Contents pictures_of_reminder(const Node& reminder);
/// Its words, and the first so many of its pictures.
Contents reminder_with(const Node& reminder, int pictures);

/// What stands in a chapter in place of a part that has gone to the back; null if nothing need.
Content pointer_to(const Template& design, const Node& moved);

/// Short rules, a move, the start, and the drawing steps unless an earlier card has the same.
Content game_card(const Selection& selection, const Layout& game);

/// The paragraph of the answers at the back that belongs to a game.
inline std::string answers_id(const Layout& game) { return game.id + "/answers"; }
inline std::string solution_id(const Layout& game) { return game.id + "/solution"; }
/// The same words and pictures, on pages of their own.
Content short_chapter(const Selection& selection, const Layout& game);

}  // namespace boardprint
