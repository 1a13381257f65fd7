#include "base/work.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace featureboost {

void Work::then(std::function<void()> step) {
  repeat([step = std::move(step)] {
    step();
    return false;
  });
}

void Work::repeat(std::function<bool()> step) { queued_.push_back(std::move(step)); }

void Work::each(std::size_t count, std::function<void(std::size_t)> step) {
  if (count == 0) return;
  repeat([step = std::move(step), count, next = std::size_t{0}]() mutable {
    step(next);
    return ++next < count;
  });
}

bool Work::step() {
  std::move(queued_.rbegin(), queued_.rend(), std::back_inserter(waiting_));
  queued_.clear();
  if (!waiting_.empty() && !waiting_.back()()) waiting_.pop_back();
  return !waiting_.empty() || !queued_.empty();
}

void Work::finish() {
  while (step()) {
  }
}

void Work::begin_phase(double from, double to) {
  from_ = from;
  to_ = to;
  report(0);
}

void Work::report(double fraction_of_phase) {
  progress_ = std::max(progress_, from_ + (to_ - from_) * fraction_of_phase);
}

}  // namespace featureboost
