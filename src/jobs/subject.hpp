// What a diagram is of: a record, and one moment of it.
#pragma once

#include "jobs/diagram.hpp"
#include "notation/record.hpp"

namespace boardprint {

struct Subject {
  Variant variant;  // with the record's rules
  Record record;
  std::string stem;            // for the name of the output
  std::filesystem::path file;  // that it was read from
  int game = 1;
  int shown = 0;

  const Moment& moment() const { return record.moments[shown]; }
  /// How many moves led to the moment shown.
  int turns() const;
  /// The moment of the move that led to it; null if none did, or pieces have been set up since.
  const Moment* last_move() const;
  /// "game 2 of 5, the end of the main line, after 24... Qh4#"
  std::string in_words() const;
};

Subject subject_of_game(const Library& library, const PositionRequest& where,
                        const DiagramRequest& request, Console& console);
Subject subject_of_file(const Library& library, const PositionRequest& where,
                        const DiagramRequest& request, Console& console);

}  // namespace boardprint
