#include "catalog/layout.hpp"

#include <fmt/core.h>
#include "rules/traits.hpp"

namespace boardprint {

Aim aim_of(const Variant& variant, bool for_top_rung) {
  const bool counts_moves = variant.ladder.counts_moves || !is_for_clearing(variant.rules());
  return {counts_moves, counts_moves || for_top_rung ? variant.ladder.finish() : Points{}};
}

const Variant& Layout::variant(std::string_view wanted) const {
  if (wanted.empty()) return variants.front();
  Strings ids;
  for (const Variant& variant : variants) {
    if (folded(variant.id) == folded(wanted)) return variant;
    ids.push_back(variant.id);
  }
  throw Error(fmt::format("{} has no variant \"{}\"", name, wanted),
              fmt::format("Choose from: {}.", join(ids, ", ")));
}

}  // namespace boardprint
