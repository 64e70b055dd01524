// What people type before they have read the manual.
#pragma once

#include "base/error.hpp"
#include "base/words.hpp"
#include "catalog/library.hpp"

namespace boardprint {

/// "help booklet" as "booklet --help", "game.pgn" as "diagram game.pgn", and their like.
Strings in_full(const Library& library, Strings arguments);

/// Why `name` is no game; none if it is one.
Problems faults_as_game(const Library& library, const std::string& name);

}  // namespace boardprint
