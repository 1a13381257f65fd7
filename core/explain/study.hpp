// Two models trained on one split: what every question about a comparison starts from.

#pragma once

#include <vector>

#include "base/pair.hpp"
#include "explain/metrics.hpp"
#include "model/predict.hpp"
#include "model/trained.hpp"
#include "problem/problem.hpp"

namespace featureboost {

struct Study {
  const Problem& problem;
  const Sample& holdout;
  Pair<const Trained*> trained;
  std::vector<MetricKind> metrics;  // The main one first.
  double quantile;                  // Of the pinball loss.
  bool ranks;
  std::size_t output;  // Whose score is asked about.

  [[nodiscard]] const Model& model(std::size_t side) const { return trained[side]->model; }
  [[nodiscard]] InputReader reader() const { return match_inputs(model(0).inputs, *problem.table); }

  [[nodiscard]] Judging judging(const Labels& labels, Pair<Scores> scores) const {
    return {labels, model(0), scores, quantile};
  }
  [[nodiscard]] Judging judging() const {
    return judging(holdout.labels, {trained.baseline->held_scores, trained.boosted->held_scores});
  }

  // The part of all outputs' scores that is the chosen output's, and the same for their responses.
  [[nodiscard]] std::vector<double> own_scores(const std::vector<double>& scores) const;
  [[nodiscard]] std::vector<double> own_responses(std::vector<double> scores) const;
};

}  // namespace featureboost
