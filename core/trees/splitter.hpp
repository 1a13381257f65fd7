// Finds a node's best split. Ties go to the first feature, then to the lowest threshold.

#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "trees/histogram.hpp"
#include "trees/leaf_rule.hpp"
#include "trees/many_levels.hpp"

namespace featureboost {

// Weights, values and gains here are in fixed-point units.
struct SplitRules {
  double l2 = 0;
  double least_weight = 1;          // In each child. At least 1.
  std::span<const int> directions;  // For each feature of the problem.

  // The sum of g^2 over that of h: about what a split gains from noise for each degree of freedom.
  double noise = 0;
  std::span<const BoostedBin> boosted_bins;

  // Where `row_weights` is not empty, each child must also hold this much of them.
  double least_row_weight = 0;
  std::span<const double> row_weights;
};

struct Split {
  std::size_t feature = 0;          // Within the set.
  std::size_t first_right_bin = 0;  // For a number.
  std::array<std::uint8_t, most_bins> goes_right{};
  int direction = 0;
  double middle = 0;  // Of the children's values.
  double gain = 0;
  Cell left = 0;
};

// What each split on one feature would gain, or 0. Entry k of a number sends its first k bins left.
[[nodiscard]] std::vector<double> gains_by_cut(const FeatureSet& features,
                                               const Histogram& histogram, Cell total, Rows rows,
                                               Bounds bounds, const SplitRules& rules,
                                               std::size_t feature);

class Splitter {
 public:
  // Nothing if no split is allowed and gains.
  [[nodiscard]] std::optional<Split> find(const FeatureSet& features, const Histogram& histogram,
                                          Cell total, Rows rows, Bounds bounds,
                                          const SplitRules& rules);

 private:
  std::vector<double> ceilings_;
};

}  // namespace featureboost
