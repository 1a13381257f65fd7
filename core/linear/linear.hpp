// Every linear model minimises
//
//   sum_i r_i L(y_i, w.x_i + b - o_i) + (l2 / 2) sum_j (s_j (w_j - c_j))^2,
//
// where s_j is a number's standard deviation, or 1 for an indicator. As the penalty is centred on
// the boosts, weight k rises by exactly c_k and no other moves. Of many minima, the one nearest c
// is taken.

#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/work.hpp"
#include "model/model.hpp"
#include "problem/boost.hpp"
#include "problem/monotone.hpp"

namespace featureboost {

struct Design;

enum class LinearLoss { squared, logistic, hinge, squared_hinge, pair_hinge };

struct LinearOptions {
  LinearLoss loss = LinearLoss::squared;
  double l2 = 0;
  Monotone monotone{};
  std::vector<Boost> boosts{};
  Anchor anchor = Anchor::mean;

  // The same model without boosts, if it is known. The search then starts from it.
  const Model* baseline = nullptr;
  // Holds each boosted feature's weights at the baseline's plus c, and fits the others around them
  // with no offset.
  bool refit_others = false;
};

// The losses for classes can share a design.
[[nodiscard]] bool serves(const Design& design, LinearLoss loss);

// Queues the design that fit_linear needs.
[[nodiscard]] std::shared_ptr<Design> queue_design(Work& work, const Problem& problem,
                                                   LinearLoss loss);

// Queues the training, which sets the model's intercepts, terms, stop and notes. The problem,
// design, baseline and model must outlive the work.
void fit_linear(Work& work, const Problem& problem, Design& design, LinearOptions options,
                Model& model);

}  // namespace featureboost
