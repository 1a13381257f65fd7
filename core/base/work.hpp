// Long computations as a queue of short steps, so that a caller can stop between any two to report
// progress or to cancel.
//
// Steps run in the order they were queued. Those that a step queues while it runs go ahead of all
// that were waiting, so queueing nests like calling. Whatever a step captures must outlive it.

#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace featureboost {

class Work {
 public:
  void then(std::function<void()> step);

  // Runs the step until it returns false.
  void repeat(std::function<bool()> step);

  // Runs step(0) to step(count - 1).
  void each(std::size_t count, std::function<void(std::size_t)> step);

  // Keeps something alive for as long as the work is, for steps to refer to.
  void keep(std::shared_ptr<const void> owned) { kept_.push_back(std::move(owned)); }

  // Runs one step. Returns whether any are left.
  bool step();

  void finish();

  // What a step reports from now on counts as this part of the whole.
  void begin_phase(double from, double to);
  void report(double fraction_of_phase);

  // Never falls.
  [[nodiscard]] double progress() const { return progress_; }

 private:
  std::vector<std::shared_ptr<const void>> kept_;
  std::vector<std::function<bool()>> waiting_;  // The next step is last.
  std::vector<std::function<bool()>> queued_;   // By the current step, in order.
  double from_ = 0;
  double to_ = 1;
  double progress_ = 0;
};

}  // namespace featureboost
