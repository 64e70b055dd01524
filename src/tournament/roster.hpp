// The players' names, from a plain list or from one column of a spreadsheet.
#pragma once

#include "base/error.hpp"
#include "base/words.hpp"

namespace boardprint {

constexpr std::size_t largest_roster_file = 1'000'000;
constexpr int longest_name = 60;

/// In the file's order. A heading such as "Name" is left out, with all that stands above it.
Strings read_roster(const std::shared_ptr<const SourceFile>& file, Problems& warnings);

}  // namespace boardprint
