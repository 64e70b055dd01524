// The few container idioms that C++20 leaves wordy.
#pragma once

#include <algorithm>
#include <iterator>

namespace boardprint {

template <class Range, class Item>
bool contains(const Range& range, const Item& item) {
  return std::find(std::begin(range), std::end(range), item) != std::end(range);
}

template <class Range, class Test>
bool any_of(const Range& range, Test test) {
  return std::any_of(std::begin(range), std::end(range), test);
}

template <class Range, class Test>
bool all_of(const Range& range, Test test) {
  return std::all_of(std::begin(range), std::end(range), test);
}

/// The first item that passes, or null.
template <class Range, class Test>
auto* find_if(const Range& range, Test test) {
  const auto found = std::find_if(std::begin(range), std::end(range), test);
  return found == std::end(range) ? nullptr : &*found;
}

template <class Container, class Range>
void append(Container& container, const Range& more) {
  container.insert(container.end(), std::begin(more), std::end(more));
}

template <class Container>
Container sorted_set(Container items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class Range>
int count_of(const Range& range) {
  return static_cast<int>(std::size(range));
}

/// One visitor from several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace boardprint
