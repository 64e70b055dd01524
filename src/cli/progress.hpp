// A line that counts up on a terminal, once a run has taken over a second.
#pragma once

#include <chrono>
#include <iosfwd>

namespace boardprint {

class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  /// Shows nothing if `terminal` is null.
  explicit Progress(std::ostream* terminal, Clock::time_point start = Clock::now())
      : terminal_(terminal), start_(start) {}
  Progress(const Progress&) = delete;
  /// Wipes the line.
  ~Progress();

  void show(int done, int total);

 private:
  std::ostream* terminal_;
  Clock::time_point start_;
  bool is_shown_ = false;
};

}  // namespace boardprint
