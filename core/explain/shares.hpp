// How much of a model each feature carries: its part of the summed mean |SHAP|.

#pragma once

#include <vector>

#include "base/order.hpp"
#include "explain/shap.hpp"
#include "problem/boost.hpp"

namespace featureboost {

// Enough training rows to follow a slider with.
inline constexpr std::size_t quick_share_rows = 1000;

struct Shares {
  std::vector<double> of_feature;
  Positions rows;  // Among the training rows: those that were explained.
  Explanation explanation;
};

// Queues the work, on up to `most_rows` training rows. The problem, model and result must outlive
// it.
void find_shares(Work& work, const Problem& problem, const Model& model, std::size_t output,
                 std::size_t most_rows, Shares& result);

// The least-squares slope of a feature's SHAP values on a lever: its own direction in the model.
[[nodiscard]] double own_slope(const Problem& problem, const Shares& shares, const Boost& lever);

}  // namespace featureboost
