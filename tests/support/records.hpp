// Runs diagram on a file's bytes.
#pragma once

#include "base/containers.hpp"
#include "support/json.hpp"

namespace boardprint::test {

inline Ran drawn(const std::string& name, const std::string& bytes, const Strings& more = {}) {
  const Scratch scratch;
  Strings arguments{"diagram", scratch.write(name, bytes), "--json", "-o", scratch / "a.svg"};
  append(arguments, more);
  Ran ran = run(arguments);
  CHECK(contains(scratch.files(), "a.svg") == (ran.status == 0));
  return ran;
}

/// Or what was said, if it failed.
inline std::string position_of(const std::string& name, const std::string& bytes,
                               const Strings& more = {}) {
  const Ran ran = drawn(name, bytes, more);
  return ran.status == 0 ? json::parse(ran.out)["position"].get<std::string>() : ran.err;
}

}  // namespace boardprint::test
