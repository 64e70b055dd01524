// What a comment of PGN or PDN holds besides its words.
#pragma once

#include "notation/record.hpp"

namespace boardprint {

/// By "[#]".
bool asks_for_a_diagram(std::string_view comment);

/// Gives the record's last moment the comment's words, its arrows ([%cal]) and its rings ([%csl]).
/// Other commands, such as a clock's, are dropped.
void annotate(Record& record, const std::string& comment, const Location& where);

}  // namespace boardprint
