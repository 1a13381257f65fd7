// AdaBoost's use of a tree: its leaves vote, and its weighted error sets its say.

#pragma once

#include <optional>
#include <span>
#include <string>

#include "loss/loss.hpp"
#include "model/model.hpp"
#include "trees/grower.hpp"

namespace featureboost {

struct Vote {
  double beta;  // ln((1 - e) / e) / 2 for the weighted error e.
  std::optional<StopReason> stop;
};

// Replaces each value by its sign. The derivatives are the exponential loss's: -y w and w.
// A tree with no error would have an infinite beta, so it counts as wrong on half a row.
[[nodiscard]] Vote turn_to_votes(const GrownTree& tree, const Derivatives& derivatives,
                                 std::span<double> values);

[[nodiscard]] std::string describe_stop(StopReason reason, int round);

}  // namespace featureboost
