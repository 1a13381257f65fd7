// Held-out metrics of two models on the same rows, with an interval on their difference.
//
// Each metric comes with every row's influence on it, to first order. The variance of the
// difference is then the spread of the differences in influence, summed by group where there are
// groups. For a mean this is the paired t interval, and for AUC it is DeLong's.

#pragma once

#include <string>
#include <vector>

#include "base/pair.hpp"
#include "loss/loss.hpp"
#include "model/model.hpp"

namespace featureboost {

enum class MetricKind { rmse, mae, r2, pinball, deviance, log_loss, auc, accuracy, ndcg };

struct Metric {
  std::string name;
  std::string label;
  bool higher_is_better = false;
  double baseline = 0;
  double boosted = 0;
  // A 95% interval for boosted - baseline. Unbounded with fewer than two rows or groups.
  double low = 0;
  double high = 0;
};

struct Judging {
  const Labels& labels;
  const Model& model;  // Either one: both turn scores into responses alike.
  Pair<Scores> scores;
  double quantile = 0.5;  // Of the pinball loss.
};

// Adds the metric to the list, or else a note that says why these rows cannot give it.
void judge(MetricKind kind, const Judging& judging, std::vector<Metric>& metrics,
           std::vector<Note>& notes);

}  // namespace featureboost
