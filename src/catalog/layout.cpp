#include "catalog/layout.hpp"

#include <fmt/core.h>

namespace boardprint {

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
