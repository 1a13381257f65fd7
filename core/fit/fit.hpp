// What the API calls. Each function queues its work and returns the result that the work will fill.
// The trainer must outlive the work. Both the call and the work throw Error on bad input.

#pragma once

#include <memory>

#include "explain/metrics.hpp"
#include "fit/trainer.hpp"

namespace featureboost {

// Trains on every row that has a target.
[[nodiscard]] std::shared_ptr<Model> fit(Work& work, Trainer& trainer, const Value& options);

struct Effect {
  std::string feature;
  std::optional<std::string> level;
  double asked = 0;
  double delivered = 0;
};

struct Comparison {
  Model baseline;
  Model boosted;
  std::vector<std::uint32_t> holdout_rows;
  std::vector<Metric> metrics;  // The main one first.
  std::vector<Effect> effects;
  std::vector<Note> notes;
};

// Trains with and without the boosts on one split, and scores both on the held-out rows.
[[nodiscard]] std::shared_ptr<Comparison> compare(Work& work, Trainer& trainer,
                                                  const Value& options);

}  // namespace featureboost
