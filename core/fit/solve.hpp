#pragma once

#include <memory>

#include "fit/trainer.hpp"

namespace featureboost {

// The boost of the lever in `goal` that reaches its weight, share or cost. Called as compare is.
// The work throws Error if none does.
[[nodiscard]] std::shared_ptr<double> solve_boost(Work& work, Trainer& trainer,
                                                  const Value& options, const Value& goal);

}  // namespace featureboost
