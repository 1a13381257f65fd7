// A linear model's terms, gathered by input.

#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"

namespace featureboost {

// All that one input adds to one output.
struct Contribution {
  double slope = 0;
  double if_missing = 0;
  std::vector<double> by_level;  // The last is for a level that training never saw.
  double mean = 0;               // Over the training rows.

  void add(std::span<const double> values, double* sums) const;
};

// One for each input.
[[nodiscard]] std::vector<Contribution> contributions(const Model& model, const Terms& terms,
                                                      std::size_t output);

}  // namespace featureboost
