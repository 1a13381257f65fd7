#include "trees/grower.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace featureboost {
namespace {

struct Example {
  Bins bins;
  std::vector<double> gradients;
  std::vector<double> hessians;
  RowSample sample;
  std::vector<int> directions;
  GrowthLimits limits;
};

Example random_example(std::uint32_t seed) {
  Random random(seed);
  Example example;
  const std::size_t rows = 20 + random.below(300);
  const std::size_t features = 1 + random.below(33);
  const bool is_capped = seed % 2 == 1;
  for (std::size_t feature = 0; feature < features; ++feature) {
    // Cutting sorted levels finds the best subset only when nothing else constrains the leaves.
    const bool is_category = seed % 4 == 0 && random.below(3) == 0;
    const std::uint32_t distinct = 2 + random.below(is_category ? 5 : 60);
    const double missing = random.below(2) * 0.2;
    std::vector<double> values(rows);
    for (double& value : values)
      value = random.fraction() < missing ? NAN : 1.0 * random.below(distinct);
    example.bins.push_back(is_category ? bin_levels(values, distinct) : bin_numbers(values));
  }
  for (std::uint32_t row = 0; row < rows; ++row) {
    example.gradients.push_back(random.fraction() - 0.3);
    example.hessians.push_back(0.25 * (1 + random.below(4)));
    (random.below(5) > 0 ? example.sample.chosen : example.sample.others).push_back(row);
  }
  example.directions.resize(features);
  example.limits = {.depth = 3,
                    .l2 = seed % 4 == 0 ? 0 : 1.5,
                    .least_weight = seed % 4 == 0 ? 0 : 3.0,
                    .max_step = is_capped ? 0.4 : INFINITY};
  return example;
}

GrownTree grow(const Example& example) {
  const FeatureSet features(example.bins, 0, example.bins.size());
  GrowthLimits limits = example.limits;
  limits.directions = example.directions;
  Grower grower;
  grower.begin(features, example.gradients, example.hessians, example.sample, limits);
  while (grower.advance()) {
  }
  return grower.tree();
}

// The gain of sending some of the rows right, from the definition. 0 if the split is not allowed.
double gain_of(const Example& example, const std::vector<std::uint32_t>& rows, auto&& goes_right) {
  std::array<double, 2> g{};
  std::array<double, 2> h{};
  for (const std::uint32_t row : rows) {
    g[goes_right(row) ? 1 : 0] += example.gradients[row];
    h[goes_right(row) ? 1 : 0] += example.hessians[row];
  }
  const GrowthLimits& limits = example.limits;
  if (std::min(h[0], h[1]) < std::max(limits.least_weight, 0.1)) return 0;
  const auto fall = [&](double gradient, double hessian) {
    const double step = std::min(std::abs(gradient) / (hessian + limits.l2), limits.max_step);
    return 2 * std::abs(gradient) * step - (hessian + limits.l2) * step * step;
  };
  return fall(g[0], h[0]) + fall(g[1], h[1]) - fall(g[0] + g[1], h[0] + h[1]);
}

double best_gain(const Example& example, const std::vector<std::uint32_t>& rows) {
  double best = 0;
  for (const BinnedFeature& feature : example.bins) {
    const std::size_t ways =
        feature.is_category() ? 1U << feature.bin_count : 2 * feature.bin_count;
    for (std::size_t way = 0; way < ways; ++way) {
      best = std::max(best, gain_of(example, rows, [&](std::uint32_t row) {
                        const std::size_t bin = feature.column[row];
                        if (feature.is_category()) return (way >> bin) % 2 == 1;
                        return bin == missing_bin ? way % 2 == 1 : bin > way / 2;
                      }));
    }
  }
  return best;
}

void check_node(const Example& example, const GrownTree& tree, std::size_t index,
                const RowSample& rows, int depth) {
  const GrownNode& node = tree.nodes[index];
  CHECK(node.rows == rows.chosen.size());
  if (node.is_leaf()) {
    if (depth < example.limits.depth) CHECK(best_gain(example, rows.chosen) < 1e-5);
    for (const std::uint32_t row : rows.chosen) CHECK(tree.leaf_of[row] == index);
    for (const std::uint32_t row : rows.others) CHECK(tree.leaf_of[row] == index);
    return;
  }
  const auto side = [&](std::uint32_t row) {
    return node.split.goes_right[example.bins[node.split.feature].column[row]];
  };
  const auto best = doctest::Approx(best_gain(example, rows.chosen)).epsilon(1e-5);
  CHECK(gain_of(example, rows.chosen, side) == best);
  CHECK(node.split.gain == best);
  std::array<RowSample, 2> children;
  for (const std::uint32_t row : rows.chosen) children[side(row)].chosen.push_back(row);
  for (const std::uint32_t row : rows.others) children[side(row)].others.push_back(row);
  check_node(example, tree, node.left, children[0], depth + 1);
  check_node(example, tree, node.left + 1, children[1], depth + 1);
}

}  // namespace

TEST_CASE("every split gains as much as the best that a search of all splits finds") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const Example example = random_example(seed);
    check_node(example, grow(example), 0, example.sample, 0);
  }
}

TEST_CASE("ties go to the first feature, then to the lowest threshold") {
  const std::vector<double> values{1, 2, 3, 4};
  const Example example{{bin_numbers({0, 0, 0, 1}), bin_numbers(values), bin_numbers(values)},
                        {1, 0, 0, -1},
                        {1, 1, 1, 1},
                        {{0, 1, 2, 3}, {}},
                        {0, 0, 0},
                        {.depth = 1}};
  CHECK(grow(example).nodes[0].split.feature == 0);
  Example without_first = example;
  without_first.bins.erase(without_first.bins.begin());
  const Split split = grow(without_first).nodes[0].split;
  CHECK(split.feature == 0);
  CHECK(split.first_right_bin == 2);
}

TEST_CASE("one huge gradient does not hide the pattern in the rest") {
  Example example{{}, {}, std::vector<double>(1000, 1), {}, {0}, {.depth = 2, .least_weight = 1}};
  std::vector<double> values;
  for (std::uint32_t row = 0; row < 1000; ++row) {
    values.push_back(row == 0 ? -1 : row % 10 * 1.0);
    example.gradients.push_back(row == 0 ? 1e7 : row % 10 < 4 ? 1 : -1);
    example.sample.chosen.push_back(row);
  }
  example.bins.push_back(bin_numbers(values));
  const GrownTree tree = grow(example);
  CHECK(example.bins[0].low[tree.nodes[2].split.first_right_bin] == 4);
}

}  // namespace featureboost
