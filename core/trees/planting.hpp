// Turns grown trees, which speak of bins, into a forest's, which speak of values and levels.

#pragma once

#include "model/model.hpp"
#include "trees/leaves.hpp"

namespace featureboost {

struct TreePlace {
  std::int32_t round;
  std::int32_t output;
  double weight;
};

void plant(Forest& forest, const GrownTree& tree, const FeatureSet& features,
           const NodeValues& nodes, TreePlace place);

// Removes the trees of every later round.
void keep_rounds(Forest& forest, std::int32_t rounds);

}  // namespace featureboost
