// The only dispatcher: turns options into a call of one learner.

#pragma once

#include <memory>
#include <vector>

#include "fit/trainer.hpp"
#include "trees/stagewise.hpp"

namespace featureboost {

[[nodiscard]] Encoding encoding_for(const Options& options);
[[nodiscard]] Response response_for(const Options& options, const Labels& labels);

// The bins must be ready. Throws Error if a boosted level has none of its own.
[[nodiscard]] TreeOptions tree_options(const Prepared& prepared, const Options& options,
                                       std::span<const Boost> boosts);

// Queues the training of one model, whose options and notes on the data are left to be added.
// The caller keeps the result alive, and the other arguments too, until the work is done.
[[nodiscard]] std::shared_ptr<Trained> learn(Work& work, Prepared& prepared, const Options& options,
                                             const std::vector<Boost>& boosts,
                                             const Model* baseline);

}  // namespace featureboost
