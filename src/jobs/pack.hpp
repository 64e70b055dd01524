// Prints the loose sheets of several games in one file.
#pragma once

#include "jobs/booklet.hpp"

namespace boardprint {

/// Returns the line that says what was written and how to print it.
std::string print_pack(const Library& library, const BookletRequest& request,
                       const Template& tinted, Console& console);

}  // namespace boardprint
