#include "render/interruption.hpp"

#include <atomic>

namespace boardprint {
namespace {

std::atomic<int> waiting_signal = 0;

}  // namespace

DeferredInterruption::DeferredInterruption() {
  // Without SA_RESTART, so that a wait for a pipe's reader ends too.
  struct sigaction deferring {};
  deferring.sa_handler = [](int signal) { waiting_signal = signal; };
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &earlier_[i]);
    if (earlier_[i].sa_handler != SIG_IGN) sigaction(signals[i], &deferring, nullptr);
  }
}

DeferredInterruption::~DeferredInterruption() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &earlier_[i], nullptr);
  if (const int signal = waiting_signal.exchange(0)) std::raise(signal);
}

bool DeferredInterruption::is_waiting() { return waiting_signal != 0; }

}  // namespace boardprint
