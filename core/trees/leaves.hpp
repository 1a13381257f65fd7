// Gives a grown tree its values, from unrounded gradients.

#pragma once

#include <span>
#include <vector>

#include "loss/loss.hpp"
#include "trees/grower.hpp"

namespace featureboost {

// For each node.
struct NodeValues {
  std::vector<double> values;
  std::vector<double> covers;  // Sums of hessians.
};

// Each node's Newton step. The derivatives of rows outside the sample must be 0.
[[nodiscard]] NodeValues newton_values(const GrownTree& tree, std::span<const double> gradients,
                                       std::span<const double> hessians, double l2);

// Sets each leaf to the loss's best constant for its sampled rows, and each other node to the mean
// of its children.
void refit_leaves(const GrownTree& tree, const Loss& loss, Scores scores, Rows sampled,
                  NodeValues& nodes);

// Brings every value within the cap and in line with the monotone splits above it.
void apply_bounds(const GrownTree& tree, double max_step, std::span<double> values);

}  // namespace featureboost
