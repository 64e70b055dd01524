// Puts off Ctrl-C and its like, so that half-written files can be cleared away first.
#pragma once

#include <array>
#include <csignal>

namespace boardprint {

class DeferredInterruption {
 public:
  DeferredInterruption();
  DeferredInterruption(const DeferredInterruption&) = delete;
  /// Lets any signal that has come take its course.
  ~DeferredInterruption();

  static bool is_waiting();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

  std::array<struct sigaction, signals.size()> earlier_{};
};

}  // namespace boardprint
