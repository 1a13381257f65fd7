#pragma once

#include <span>
#include <vector>

#include "loss/loss.hpp"
#include "problem/boost.hpp"

namespace featureboost {

// How much of each boost arrived: the weighted least-squares slopes of (boosted - baseline score)
// on the boosted features together, over the training rows. Above two classes, the score is the
// positive class's less the mean of the others'. Boosts that cannot be told apart share what they
// fall short by.
[[nodiscard]] std::vector<double> delivered_boosts(const Problem& problem,
                                                   std::span<const Boost> boosts, Scores baseline,
                                                   Scores boosted);

}  // namespace featureboost
