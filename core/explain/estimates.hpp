// One model's metric on some rows. Rows count by their weights, and queries count equally.

#pragma once

#include <optional>
#include <vector>

#include "explain/metrics.hpp"
#include "loss/queries.hpp"

namespace featureboost {

struct Estimate {
  double value = 0;
  // Of each independent unit: a group, or else a row. They sum to 0.
  std::vector<double> influence;
};

class Estimator {
 public:
  Estimator(MetricKind kind, const Judging& judging);

  // Nothing where the metric is not defined: R² of a constant, AUC of one class, NDCG of no order.
  [[nodiscard]] std::optional<Estimate> operator()(Scores scores) const;

 private:
  MetricKind kind_;
  Judging judging_;
  std::vector<Query> queries_;
  std::vector<Positions> groups_;
};

}  // namespace featureboost
