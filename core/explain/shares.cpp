#include "explain/shares.hpp"

#include <cmath>
#include <memory>

namespace featureboost {

void find_shares(Work& work, const Problem& problem, const Model& model, std::size_t output,
                 std::size_t most_rows, Shares& result) {
  result.rows = spread_positions(problem.row_count(), most_rows);
  const auto rows = std::make_shared<Positions>(take(problem.target.sample.rows, result.rows));
  explain_rows(work, model, match_inputs(model.inputs, *problem.table), *rows, output,
               result.explanation);
  work.then([rows, &problem, &result] {
    const std::vector<double> weights = take(problem.labels().weights, result.rows);
    result.of_feature.assign(problem.features.size(), 0);
    double total = 0;
    for (std::size_t feature = 0; feature < result.of_feature.size(); ++feature) {
      const std::vector<double>& values = result.explanation.contributions[feature];
      for (std::size_t i = 0; i < values.size(); ++i)
        result.of_feature[feature] += weights[i] * std::abs(values[i]);
      total += result.of_feature[feature];
    }
    for (double& share : result.of_feature) share = total > 0 ? share / total : 0;
  });
}

double own_slope(const Problem& problem, const Shares& shares, const Boost& lever) {
  const std::vector<double> x = take(lever_values(problem, lever, Anchor::mean), shares.rows);
  const std::vector<double> weights = take(problem.labels().weights, shares.rows);
  double xx = 0;
  double xy = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    xx += weights[i] * x[i] * x[i];
    xy += weights[i] * x[i] * shares.explanation.contributions[lever.feature][i];
  }
  return xx > 0 ? xy / xx : 0;
}

}  // namespace featureboost
