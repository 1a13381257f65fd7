// What a forest says about each feature, read from the trees alone.

#pragma once

#include <cstdint>
#include <vector>

#include "model/model.hpp"

namespace featureboost {

// For each input.
struct Importance {
  std::vector<std::int32_t> splits;
  std::vector<double> gain;
};

[[nodiscard]] Importance importance(const Model& model, const Forest& forest);

// For each tree.
struct TreeTotals {
  std::vector<std::uint32_t> splits;
  std::vector<double> gain;
  std::vector<std::uint32_t> boosted_splits;
  std::vector<double> boosted_gain;
};

[[nodiscard]] TreeTotals tree_totals(const Forest& forest, const std::vector<bool>& is_boosted);

// One term of an additive model, centred so that it averages 0 over the training rows.
struct Shape {
  std::vector<double> thresholds;  // Where a number's steps end, ascending.
  std::vector<double> values;      // One for each step, or for each level.
  double missing = 0;
};

// Sums the trees of one output whose root splits on the input.
[[nodiscard]] Shape shape(const Model& model, const Forest& forest, std::size_t input,
                          std::size_t output);

}  // namespace featureboost
