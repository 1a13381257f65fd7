#include "model/contributions.hpp"

#include <cmath>

namespace featureboost {

void Contribution::add(std::span<const double> values, double* sums) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double x = values[i];
    sums[i] += std::isnan(x)      ? if_missing
               : by_level.empty() ? slope * x
                                  : by_level[static_cast<std::size_t>(x)];
  }
}

std::vector<Contribution> contributions(const Model& model, const Terms& terms,
                                        std::size_t output) {
  const std::span weights(terms.weights.data() + output * terms.size(), terms.size());
  std::vector<Contribution> result(model.inputs.size());
  for (std::size_t term = 0; term < terms.size(); ++term) {
    if (terms.level[term] != Terms::missing)
      result[terms.input[term]].if_missing += weights[term] * terms.mean[term];
  }
  for (std::size_t input = 0; input < result.size(); ++input) {
    const auto& levels = model.inputs[input].levels;
    if (levels) result[input].by_level.assign(levels->size() + 1, result[input].if_missing);
  }
  for (std::size_t term = 0; term < terms.size(); ++term) {
    Contribution& contribution = result[terms.input[term]];
    contribution.mean += weights[term] * terms.mean[term];
    if (terms.level[term] == Terms::missing) contribution.if_missing += weights[term];
    if (terms.level[term] == Terms::number) contribution.slope = weights[term];
    if (terms.level[term] >= 0) contribution.by_level[terms.level[term]] = weights[term];
  }
  return result;
}

}  // namespace featureboost
