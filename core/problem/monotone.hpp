#pragma once

#include <string>
#include <utility>
#include <vector>

#include "problem/problem.hpp"

namespace featureboost {

// Features along which the score may only rise (1) or only fall (-1).
using Monotone = std::vector<std::pair<std::string, int>>;

// The direction of each feature for one output: 1, -1, or 0 for any. Above two classes the other
// classes' scores go the opposite way, which is what makes the positive class's probability
// monotone. Throws Error if a name is not a number feature.
[[nodiscard]] std::vector<int> directions(const Problem& problem, const Monotone& monotone,
                                          std::size_t output);

}  // namespace featureboost
