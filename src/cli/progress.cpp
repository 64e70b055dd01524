#include "cli/progress.hpp"

#include <ostream>

namespace boardprint {

Progress::~Progress() {
  if (is_shown_) *terminal_ << "\r\033[K" << std::flush;
}

void Progress::show(int done, int total) {
  if (terminal_ == nullptr || Clock::now() - start_ < std::chrono::seconds(1)) return;
  *terminal_ << "\r\033[K";
  if (done < total) {
    *terminal_ << "Setting game " << done + 1 << " of " << total << std::flush;
  } else {
    *terminal_ << "Drawing the pages" << std::flush;
  }
  is_shown_ = true;
}

}  // namespace boardprint
