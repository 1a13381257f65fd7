// One model's metric on some rows. Rows count by their weights, and queries count equally.

#pragma once

#include <optional>
#include <vector>

#include "explain/metrics.hpp"

namespace featureboost {

struct Estimate {
  double value = 0;
  std::vector<double>
      influence;  // Of each independent unit: a group, or else a row. They sum to 0.
};

// Nothing where the metric is not defined: R² of a constant, AUC of one class, NDCG of no order.
[[nodiscard]] std::optional<Estimate> estimate(MetricKind kind, const Judging& judging,
                                               Scores scores);

}  // namespace featureboost
