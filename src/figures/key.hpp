// The key to the pictures: each sign that they use, with a few words.
#pragma once

#include "catalog/layout.hpp"
#include "figures/kit.hpp"

namespace boardprint {

std::vector<const Illustration*> pictures_of(const Variant& variant);

/// One small frame for each sign that occurs in `pictures`.
std::vector<Frame> key_entries(const Kit& kit, const std::vector<const Illustration*>& pictures);

}  // namespace boardprint
