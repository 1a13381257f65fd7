// Moves a block of rows down a tree one level at a time, so that no step waits on the one before
// and none needs a branch. A leaf leads back to itself.

#include <algorithm>
#include <array>
#include <cmath>

#include "model/scorer.hpp"

namespace featureboost {
namespace {

struct Step {
  double threshold;
  std::uint32_t lane;  // Where the values that it tests start.
  std::uint32_t left;
  std::uint32_t sides;  // For a split on levels, where its table starts. Else 0.
  double value;
};

struct Walk {
  std::uint32_t root;
  int depth;
  std::size_t output;
};

// An input has two lanes of values, in which missing ones go left or right of every threshold.
// A category's lanes hold slots instead: missing, any level that no node lists, and each that one
// does.
constexpr double missing_slot = 0;
constexpr double unlisted_slot = 1;

class TreeScorer : public Scorer {
 public:
  TreeScorer(const Model& model, const Forest& forest, const TreeFilter& counts)
      : slots_(model.inputs.size()),
        slot_counts_(model.inputs.size(), 2),
        is_used_(model.inputs.size()),
        lanes_((2 * model.inputs.size() + 1) * block_rows) {
    for (std::size_t input = 0; input < model.inputs.size(); ++input) {
      const auto& levels = model.inputs[input].levels;
      if (levels) slots_[input].assign(levels->size() + 1, unlisted_slot);
    }
    for (std::size_t node = 0; node < forest.input.size(); ++node) {
      if (forest.input[node] == Forest::leaf) continue;
      for (const std::int32_t level : forest.listed(node)) {
        double& slot = slots_[forest.input[node]][level];
        if (slot == unlisted_slot) slot = slot_counts_[forest.input[node]]++;
      }
    }
    for (std::size_t tree = 0; tree < forest.tree_count(); ++tree) {
      if (!counts || counts(tree)) add_tree(forest, tree);
    }
  }

  void add(const InputReader& read, Rows block, double* scores, std::size_t stride) override {
    for (std::size_t input = 0; input < is_used_.size(); ++input) {
      if (is_used_[input]) fill_lanes(input, read(input, block));
    }
    const Step* steps = steps_.data();
    const double* lanes = lanes_.data();
    const std::uint8_t* goes_right = goes_right_.data();
    std::array<std::uint32_t, block_rows> at{};
    for (const Walk& walk : walks_) {
      at.fill(walk.root);
      for (int level = 0; level < walk.depth; ++level) {
        for (std::size_t i = 0; i < block.size(); ++i) {
          const Step& step = steps[at[i]];
          const double x = lanes[step.lane + i];
          at[i] = step.left + (step.sides ? goes_right[step.sides + static_cast<std::int32_t>(x)]
                                          : x >= step.threshold);
        }
      }
      double* sums = scores + walk.output * stride;
      for (std::size_t i = 0; i < block.size(); ++i) sums[i] += steps[at[i]].value;
    }
  }

 private:
  // Lane 0 holds zeros, for leaves to test.
  static std::uint32_t lane_of(std::size_t input, bool missing_left) {
    return (2 * input + (missing_left ? 1 : 2)) * block_rows;
  }

  void add_tree(const Forest& forest, std::size_t tree) {
    const std::uint32_t first = steps_.size();
    const std::size_t root = forest.root[tree];
    std::vector<int> depths(forest.end_of(tree) - root);
    for (std::size_t node = root; node < forest.end_of(tree); ++node) {
      Step step{1, 0, static_cast<std::uint32_t>(steps_.size()), 0,
                forest.weight[tree] * forest.value[node]};
      if (forest.input[node] != Forest::leaf) {
        const std::size_t input = forest.input[node];
        const std::size_t left = forest.left[node] - root;
        is_used_[input] = true;
        depths[left] = depths[left + 1] = depths[node - root] + 1;
        step.threshold = forest.threshold[node];
        step.lane = lane_of(input, forest.missing_left[node] != 0);
        step.left = first + left;
        if (!slots_[input].empty()) step.sides = add_sides(forest, node);
      }
      steps_.push_back(step);
    }
    walks_.push_back({first, *std::max_element(depths.begin(), depths.end()),
                      static_cast<std::size_t>(forest.output[tree])});
  }

  std::uint32_t add_sides(const Forest& forest, std::size_t node) {
    const std::size_t input = forest.input[node];
    const std::uint32_t first = goes_right_.size();
    goes_right_.resize(first + slot_counts_[input], 1);
    goes_right_[first] = forest.missing_left[node] == 0;
    for (const std::int32_t level : forest.listed(node)) {
      goes_right_[first + static_cast<std::size_t>(slots_[input][level])] = 0;
    }
    return first;
  }

  void fill_lanes(std::size_t input, const std::vector<double>& values) {
    double* missing_left = &lanes_[lane_of(input, true)];
    double* missing_right = &lanes_[lane_of(input, false)];
    const std::vector<double>& slots = slots_[input];
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double x = values[i];
      if (slots.empty()) {
        missing_left[i] = std::isnan(x) ? -INFINITY : x;
        missing_right[i] = std::isnan(x) ? INFINITY : x;
      } else {
        missing_left[i] = missing_right[i] =
            std::isnan(x) ? missing_slot : slots[static_cast<std::size_t>(x)];
      }
    }
  }

  std::vector<std::vector<double>> slots_;  // Of each input's levels.
  std::vector<std::uint32_t> slot_counts_;
  std::vector<bool> is_used_;
  std::vector<double> lanes_;
  std::vector<Step> steps_;
  std::vector<Walk> walks_;
  std::vector<std::uint8_t> goes_right_{0};
};

}  // namespace

std::unique_ptr<Scorer> tree_scorer(const Model& model, const Forest& forest,
                                    const TreeFilter& counts) {
  return std::make_unique<TreeScorer>(model, forest, counts);
}

}  // namespace featureboost
