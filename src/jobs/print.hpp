// Prints one game.
#pragma once

#include "jobs/output.hpp"
#include "jobs/settings.hpp"

namespace boardprint {

/// Options as typed. An empty one was not given.
struct PrintRequest {
  std::string game;
  std::string variant;
  std::string only;
  std::string pitch;
  std::string piece;
  std::string size;
  PageOptions page;
  OutputRequest output;
};

/// Returns the line that says what was written and how to print it.
std::string print_game(const Library& library, const PrintRequest& request, Console& console);

}  // namespace boardprint
