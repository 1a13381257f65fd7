#include "trees/votes.hpp"

#include <cmath>

#include "base/wording.hpp"

namespace featureboost {

Vote turn_to_votes(const GrownTree& tree, const Derivatives& derivatives,
                   std::span<double> values) {
  for (double& value : values) value = value > 0 ? 1 : -1;
  double wrong = 0;
  double all = 0;
  for (std::size_t row = 0; row < tree.leaf_of.size(); ++row) {
    wrong += (derivatives.hessian[row] + values[tree.leaf_of[row]] * derivatives.gradient[row]) / 2;
    all += derivatives.hessian[row];
  }
  if (wrong == 0) return {std::log(2.0 * tree.nodes[0].rows + 1) / 2, StopReason::perfect_fit};
  if (wrong >= all * (0.5 - 1e-12)) return {0, StopReason::no_better_than_chance};
  return {(std::log(all - wrong) - std::log(wrong)) / 2, std::nullopt};
}

std::string describe_stop(StopReason reason, int round) {
  return fill("AdaBoost stopped in round {}: {}.",
              {count_text(round), reason == StopReason::perfect_fit
                                      ? "its tree made no mistake"
                                      : "no tree did better than chance on the reweighted rows"});
}

}  // namespace featureboost
