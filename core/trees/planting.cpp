#include "trees/planting.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {
namespace {

// A round number strictly between the two.
double shortest_between(double low, double middle, double high) {
  const int coarsest = std::ceil(std::log(high - low) / M_LN10 - 1e-9);
  // Powers of ten are exact only up to 1e22.
  for (int exponent = coarsest; exponent > coarsest - 3 && std::abs(exponent) <= 22; --exponent) {
    double power = 1;
    for (int digit = 0; digit < std::abs(exponent); ++digit) power *= 10;
    const double rounded =
        exponent < 0 ? std::round(middle * power) / power : std::round(middle / power) * power;
    if (rounded > low && rounded < high) return rounded + 0.0;
  }
  return middle;
}

void resize_nodes(Forest& forest, std::size_t count) {
  for (auto* list : {&forest.input, &forest.left, &forest.levels_end, &forest.rows})
    list->resize(count);
  for (auto* list : {&forest.threshold, &forest.shortest, &forest.above, &forest.value,
                     &forest.cover, &forest.gain})
    list->resize(count);
  forest.missing_left.resize(count);
}

void describe_test(Forest& forest, std::size_t node, const Split& split,
                   const BinnedFeature& feature) {
  if (feature.is_category()) {
    for (std::size_t bin = 1; bin < feature.bin_count; ++bin) {
      if (!split.goes_right[bin]) forest.levels.push_back(feature.levels[bin]);
    }
  } else if (split.first_right_bin == 1) {
    forest.threshold[node] = forest.shortest[node] = Forest::lowest_threshold;
  } else {
    const double low = feature.high[split.first_right_bin - 1];
    const double high = feature.low[split.first_right_bin];
    forest.threshold[node] = feature.threshold_below(split.first_right_bin);
    forest.above[node] = high;
    forest.shortest[node] = shortest_between(low, forest.threshold[node], high);
  }
}

}  // namespace

void plant(Forest& forest, const GrownTree& tree, const FeatureSet& features,
           const NodeValues& nodes, TreePlace place) {
  const std::size_t root = forest.input.size();
  forest.root.push_back(root);
  forest.round.push_back(place.round);
  forest.output.push_back(place.output);
  forest.weight.push_back(place.weight);
  resize_nodes(forest, root + tree.nodes.size());
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const GrownNode& grown = tree.nodes[index];
    const std::size_t node = root + index;
    forest.input[node] = Forest::leaf;
    forest.value[node] = nodes.values[index] + 0.0;  // JSON has no -0.
    forest.cover[node] = nodes.covers[index];
    forest.rows[node] = grown.rows;
    if (!grown.is_leaf()) {
      forest.input[node] = features.first() + grown.split.feature;
      forest.left[node] = root + grown.left;
      forest.missing_left[node] = !grown.split.goes_right[missing_bin];
      forest.gain[node] = grown.split.gain;
      describe_test(forest, node, grown.split, features[grown.split.feature]);
    }
    forest.levels_end[node] = forest.levels.size();
  }
}

void keep_rounds(Forest& forest, std::int32_t rounds) {
  const std::size_t trees =
      std::lower_bound(forest.round.begin(), forest.round.end(), rounds) - forest.round.begin();
  if (trees == forest.tree_count()) return;
  resize_nodes(forest, forest.root[trees]);
  forest.levels.resize(forest.levels_end.empty() ? 0 : forest.levels_end.back());
  for (auto* list : {&forest.root, &forest.round, &forest.output}) list->resize(trees);
  forest.weight.resize(trees);
}

}  // namespace featureboost
