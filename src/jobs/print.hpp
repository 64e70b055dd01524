// Prints one game.
#pragma once

#include "catalog/library.hpp"
#include "jobs/output.hpp"

namespace boardprint {

/// Options as typed. An empty one was not given.
struct PrintRequest {
  std::string game;
  std::string variant;
  std::string design = "leaflet";
  std::string only;
  std::string paper;
  std::string margin;
  std::string pitch;
  bool in_color = false;
  OutputRequest output;
};

/// Returns the line that says what was written and how to print it.
std::string print_game(const Library& library, const PrintRequest& request,
                       std::ostream& standard_output);

}  // namespace boardprint
