// Finds the options that do nothing for the parts that are printed.
#pragma once

#include "jobs/booklet.hpp"
#include "jobs/print.hpp"

namespace boardprint {

/// `piece` is the widest that fits the board, as it was sized.
void warn_of_idle_options(const PrintRequest& request, const Template& design,
                          const std::vector<Printable>& parts, Length piece, Console& console);
void warn_of_idle_options(const BookletRequest& request, Console& console);
void warn_of_idle_in_a_pack(const BookletRequest& request, Console& console);

void warn_if_not_for_a_pencil(const Layout& layout, const Variant& variant, Console& console);

}  // namespace boardprint
