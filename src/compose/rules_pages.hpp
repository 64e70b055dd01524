// A game's rules, flowed onto sheets with a running foot.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"
#include "paper/paper.hpp"

namespace boardprint {

std::vector<Frame> rules_pages(const Kit& kit, const Layout& layout, const Variant& variant,
                               const Paper& paper);

}  // namespace boardprint
