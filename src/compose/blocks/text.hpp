// Running text as blocks, a line to each.
#pragma once

#include "compose/blocks/block.hpp"

namespace boardprint {

/// The node's number, heading and text as one paragraph. No column leaves a line alone, or ends
/// within a word.
Blocks text_blocks(const Column& column, const Node& node, const TextStyle& style, Measure measure,
                   Align align = Align::left);

/// An item of a list, whose number hangs at the left.
Blocks item_blocks(const Column& column, const Node& item, int items);

/// A remark, or a reference with room after it for the number of its page.
Blocks note_blocks(const Column& column, const Node& note, const Measure& measure);

/// A blank of fixed width, in which the number of the target's page is printed once it is known.
Frame page_number_blank(const std::string& target, const TextStyle& style);

/// Words, a row of dots, and the number of a page.
Frame entry_line(const Column& column, const Node& entry);

/// The same after its date, beside a stretch of the timeline.
Frame dated_entry_line(const Column& column, const Node& entry);

}  // namespace boardprint
