#pragma once

#include <vector>

namespace featureboost {

struct Weighted {
  double value;
  double weight;
};

// The point with a share q of the weight at or below it. Where a whole gap between two values
// qualifies, its middle. Takes linear time.
[[nodiscard]] double weighted_quantile(std::vector<Weighted> items, double q);

}  // namespace featureboost
