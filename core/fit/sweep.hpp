#pragma once

#include <memory>
#include <vector>

#include "explain/metrics.hpp"
#include "fit/trainer.hpp"

namespace featureboost {

struct SweepPoint {
  double boost = 0;
  std::vector<Metric> metrics;
  std::vector<Note> notes;
};

// Compare's metrics as the lever in `over` takes each of its `values`. Called as compare is.
[[nodiscard]] std::shared_ptr<std::vector<SweepPoint>> sweep(Work& work, Trainer& trainer,
                                                             const Value& options,
                                                             const Value& over);

}  // namespace featureboost
