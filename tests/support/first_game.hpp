// Reads one game of a record, without the command line.
#pragma once

#include "families/records.hpp"

namespace boardprint::test {

/// Its main line.
inline Record first_game(const std::string& text, const RulesShelf& shelf) {
  Record record;
  read_records(std::make_shared<SourceFile>(SourceFile{"a", text}),
               {[](int number) { return number == 1; },
                [&](const RecordedGame& game) { record = game.play(0); }},
               shelf);
  return record;
}

}  // namespace boardprint::test
