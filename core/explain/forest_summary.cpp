#include "explain/forest_summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/order.hpp"
#include "model/predict.hpp"

namespace featureboost {

Importance importance(const Model& model, const Forest& forest) {
  Importance result{std::vector<std::int32_t>(model.inputs.size()),
                    std::vector<double>(model.inputs.size())};
  for (std::size_t node = 0; node < forest.input.size(); ++node) {
    if (forest.input[node] == Forest::leaf) continue;
    ++result.splits[forest.input[node]];
    result.gain[forest.input[node]] += forest.gain[node];
  }
  return result;
}

TreeTotals tree_totals(const Forest& forest, const std::vector<bool>& is_boosted) {
  const std::vector<std::uint32_t> counts(forest.tree_count());
  const std::vector<double> sums(forest.tree_count());
  TreeTotals totals{counts, sums, counts, sums};
  for (std::size_t tree = 0; tree < forest.tree_count(); ++tree) {
    for (std::size_t node = forest.root[tree]; node < forest.end_of(tree); ++node) {
      if (forest.input[node] == Forest::leaf) continue;
      ++totals.splits[tree];
      totals.gain[tree] += forest.gain[node];
      if (!is_boosted[forest.input[node]]) continue;
      ++totals.boosted_splits[tree];
      totals.boosted_gain[tree] += forest.gain[node];
    }
  }
  return totals;
}

Shape shape(const Model& model, const Forest& forest, std::size_t input, std::size_t output) {
  const auto belongs = [&](std::size_t tree) {
    return static_cast<std::size_t>(forest.input[forest.root[tree]]) == input &&
           static_cast<std::size_t>(forest.output[tree]) == output;
  };
  const auto& levels = model.inputs[input].levels;
  Shape result;
  std::vector<double>& thresholds = result.thresholds;
  double mean = model.intercepts[output];
  for (std::size_t tree = 0; tree < forest.tree_count(); ++tree) {
    if (!belongs(tree)) continue;
    const double per_row = forest.weight[tree] / std::max(1, forest.rows[forest.root[tree]]);
    for (std::size_t node = forest.root[tree]; node < forest.end_of(tree); ++node) {
      if (forest.input[node] == Forest::leaf) {
        mean += per_row * forest.rows[node] * forest.value[node];
      } else if (!levels && forest.threshold[node] != Forest::lowest_threshold) {
        thresholds.push_back(forest.threshold[node]);
      }
    }
  }
  thresholds = take(thresholds, ascending(thresholds));
  thresholds.erase(std::unique(thresholds.begin(), thresholds.end()), thresholds.end());

  // One made-up row for each step or level, and one with no value.
  std::vector<double> probes(levels ? levels->size() : 1, Forest::lowest_threshold);
  if (levels) std::iota(probes.begin(), probes.end(), 0);
  probes.insert(probes.end(), thresholds.begin(), thresholds.end());
  probes.push_back(NAN);
  const Positions rows = first_positions(probes.size());
  const auto read = [&](std::size_t wanted, Rows block) {
    const auto first = probes.begin() + block[0];
    return wanted == input ? std::vector<double>(first, first + block.size())
                           : std::vector<double>(block.size(), NAN);
  };
  std::vector<double> scores;
  Work work;
  score_rows(work, model, read, rows, scores, belongs);
  work.finish();
  for (const std::uint32_t row : rows)
    result.values.push_back(scores[output * rows.size() + row] - mean);
  result.missing = result.values.back();
  result.values.pop_back();
  return result;
}

}  // namespace featureboost
