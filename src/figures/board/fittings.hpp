// What a board has besides straight lines: round cells, banks, walls, arrows, dots and numbers.
#pragma once

#include "figures/position/painter.hpp"

namespace boardprint {

Path outline_of(const Cell& cell, const View& view);
/// A short arrow, whose head is most of it.
Path pointer(Spot from, Spot to);

/// The board's strokes and curves, and the outlines of its hollows, yards and banks, all as
/// straight lines.
std::vector<Segment> lines_and_outlines(const Board& board);

/// Goes under the board's lines.
void draw_banks(const Easel& easel);
/// Goes over them.
void draw_fittings(const Easel& easel, bool has_pieces);
void draw_dots(const Easel& easel);
void draw_letters(const Easel& easel);

/// Each number of a numbered track that is in view, unless there is no room to read them.
/// Those that a piece would hide are left out, if `covered` has a piece for each point.
void draw_numbers(const Easel& easel, std::string_view covered = {}, bool has_long_arrow = false);
/// The same in outline, for a laser.
Path engraved_numbers(const Easel& easel);

}  // namespace boardprint
