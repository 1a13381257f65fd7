#include "model/routes.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {
namespace {

// An input has two lanes of values, in which missing ones go left or right of every threshold.
// A category's lanes hold slots instead, as doubles and as bytes: missing, any level that no node
// lists, and each that one does.
constexpr double missing_slot = 0;
constexpr double unlisted_slot = 1;

}  // namespace

Routes::Routes(const Model& model, const Forest& forest, const TreeFilter& counts)
    : slots_(model.inputs.size()),
      slot_counts_(model.inputs.size(), 2),
      is_used_(model.inputs.size()),
      lanes_((2 * model.inputs.size() + 1) * block_rows) {
  for (std::size_t input = 0; input < model.inputs.size(); ++input) {
    const auto& levels = model.inputs[input].levels;
    if (levels) slots_[input].assign(levels->size() + 1, unlisted_slot);
  }
  std::vector<std::size_t> chosen;
  std::size_t nodes = 0;
  for (std::size_t tree = 0; tree < forest.tree_count(); ++tree) {
    if (counts && !counts(tree)) continue;
    chosen.push_back(tree);
    for (std::size_t node = forest.root[tree]; node < forest.end_of(tree); ++node, ++nodes) {
      if (forest.input[node] == Forest::leaf) continue;
      for (const std::int32_t level : forest.listed(node)) {
        double& slot = slots_[forest.input[node]][level];
        if (slot == unlisted_slot) slot = slot_counts_[forest.input[node]]++;
      }
    }
  }
  steps_.reserve(nodes);  // Steps point to one another, so they must never move.
  for (const std::size_t tree : chosen) add_tree(forest, tree);
}

// Lane 0 holds zeros, for leaves to test.
double* Routes::lane_of(std::size_t input, bool missing_left) {
  return &lanes_[(2 * input + (missing_left ? 1 : 2)) * block_rows];
}

void Routes::add_tree(const Forest& forest, std::size_t tree) {
  const Step* first = steps_.data() + steps_.size();
  const std::size_t root = forest.root[tree];
  const std::size_t level_splits = right_slots_.size();
  std::vector<int> depths(forest.end_of(tree) - root);
  for (std::size_t node = root; node < forest.end_of(tree); ++node) {
    Step step{1,
              lanes_.data(),
              first + (node - root),
              nullptr,
              0,
              forest.weight[tree] * forest.value[node]};
    if (forest.input[node] != Forest::leaf) {
      const std::size_t input = forest.input[node];
      const std::size_t left = forest.left[node] - root;
      is_used_[input] = 1;
      depths[left] = depths[left + 1] = depths[node - root] + 1;
      step.threshold = forest.threshold[node];
      step.lane = lane_of(input, forest.missing_left[node] != 0);
      step.left = first + left;
      if (!slots_[input].empty()) add_slots(forest, node, step);
    }
    steps_.push_back(step);
  }
  trees_.push_back({tree, first, *std::max_element(depths.begin(), depths.end()),
                    right_slots_.size() > level_splits});
}

void Routes::add_slots(const Forest& forest, std::size_t node, Step& step) {
  const std::size_t input = forest.input[node];
  step.lane = lane_of(input, true);
  step.slot_count = (slot_counts_[input] + 15) / 16 * 16;
  std::vector<std::uint8_t>& goes_right = right_slots_.emplace_back(step.slot_count, 1);
  goes_right[0] = forest.missing_left[node] == 0;
  for (const std::int32_t level : forest.listed(node))
    goes_right[static_cast<std::size_t>(slots_[input][level])] = 0;
  step.right_slots = goes_right.data();
}

void Routes::load(const InputReader& read, Rows block) {
  for (std::size_t input = 0; input < is_used_.size(); ++input) {
    if (!is_used_[input]) continue;
    const std::vector<double> values = read(input, block);
    double* missing_left = lane_of(input, true);
    double* missing_right = lane_of(input, false);
    const std::vector<double>& slots = slots_[input];
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double x = values[i];
      if (slots.empty()) {
        missing_left[i] = std::isnan(x) ? -INFINITY : x;
        missing_right[i] = std::isnan(x) ? INFINITY : x;
      } else {
        missing_left[i] = std::isnan(x) ? missing_slot : slots[static_cast<std::int32_t>(x)];
        reinterpret_cast<std::uint8_t*>(missing_right)[i] =
            static_cast<std::int32_t>(missing_left[i]);
      }
    }
  }
}

}  // namespace featureboost
