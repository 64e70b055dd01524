// JSON as the jobs write it: keys in the order given, and any stray byte made valid.
#pragma once

#include <nlohmann/json.hpp>

namespace boardprint {

using Json = nlohmann::ordered_json;

inline std::string written(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace boardprint
