// Forward stagewise fitting of f = f_0 + sum of beta_m b_m(x): each round fixes the earlier terms
// and fits more trees. It is the one driver of every tree model.

#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "base/work.hpp"
#include "loss/loss.hpp"
#include "model/trained.hpp"
#include "problem/monotone.hpp"
#include "trees/many_levels.hpp"

namespace featureboost {

struct TreeOptions {
  std::function<std::unique_ptr<Loss>(const Labels&)> make_loss;
  // AdaBoost: f_0 is 0, leaves vote -1 or 1, and a tree weighs ln((1 - e) / e) / 2 for its error e.
  bool votes = false;
  bool one_feature_per_tree = false;  // The additive model. A round then visits every feature.
  bool uses_hessian = true;           // Otherwise trees fit the gradient by least squares.
  int rounds = 0;
  int depth = 0;
  double learning_rate = 1;
  double l2 = 0;
  double min_leaf_weight = 0;
  double max_step = INFINITY;
  double subsample = 1;
  int patience = 0;  // Rounds without a better loss on a tenth of the rows. 0 never stops early.
  Monotone monotone{};
  std::uint32_t seed = 0;
  std::vector<BoostedBin> boosted_bins{};
};

// Queues the training, from the starting scores that carry the boosts. The problem, bins and result
// must outlive the work. Throws Error if the forest could grow too large, or if training diverges.
void fit_trees(Work& work, const Problem& problem, const Bins& bins, std::vector<double> start,
               TreeOptions options, Trained& result);

// What training saw as it began a round, for one output.
struct RoundLook {
  std::vector<double> row_weights;  // 0 for a row that early stopping keeps back.
  std::vector<double> gradients;
  std::vector<double> sampled_hessians;    // 0 for a row that the round does not learn from.
  std::vector<std::vector<double>> gains;  // For each feature, as gains_by_cut gives them.
};

// `added` is what the earlier rounds' trees add to each score.
[[nodiscard]] RoundLook look_at_round(const Problem& problem, const Bins& bins,
                                      std::vector<double> start, TreeOptions options, Scores added,
                                      int round, std::size_t output);

}  // namespace featureboost
