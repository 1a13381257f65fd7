// Grows the shape of one tree from gradients and hessians alone. It sets no leaf values.

#pragma once

#include <span>
#include <vector>

#include "trees/splitter.hpp"

namespace featureboost {

struct GrowthLimits {
  int depth = 0;
  double l2 = 0;
  double least_weight = 0;  // In a leaf: of hessians, or of `row_weights` if those are given.
  std::span<const double> row_weights{};
  double max_step = INFINITY;
  std::span<const int> directions{};
  std::span<const BoostedBin> boosted_bins{};
};

struct GrownNode {
  std::uint32_t left = 0;  // 0 for a leaf. The right child is the next node.
  std::uint32_t rows = 0;  // Sampled rows that reach it.
  Split split{};           // Its gain is in real units.

  [[nodiscard]] bool is_leaf() const { return left == 0; }
};

struct GrownTree {
  std::vector<GrownNode> nodes;        // Each child comes after its parent.
  std::vector<std::uint32_t> leaf_of;  // Every row's node, sampled or not.
};

// The rows that a tree learns from, and the rest. Both ascend.
struct RowSample {
  std::vector<std::uint32_t> chosen;
  std::vector<std::uint32_t> others;
};

class Grower {
 public:
  // The features and what the limits refer to must last until the tree is grown.
  void begin(const FeatureSet& features, std::span<const double> gradients,
             std::span<const double> hessians, const RowSample& sample, const GrowthLimits& limits);

  // Before the first advance: gains_by_cut at the root, in real units.
  [[nodiscard]] std::vector<double> root_gains(std::size_t feature) const;

  // Splits nodes for a few milliseconds. Returns whether the tree has more to grow.
  bool advance();

  [[nodiscard]] const GrownTree& tree() const { return tree_; }

 private:
  // A node that is yet to be split.
  struct Open {
    std::uint32_t node;
    int depth;
    std::span<std::uint32_t> chosen;
    std::span<std::uint32_t> others;
    Cell total;
    Bounds bounds;
    Histogram histogram{};
  };

  // Two children. The larger holds their parent's histogram until the smaller's is built.
  struct Siblings {
    Open larger;
    Open smaller;
  };

  void split(Open open);
  void open_children(Open parent, const Split& split, std::uint32_t left);
  void build_histograms();
  [[nodiscard]] Histogram empty_histogram();
  [[nodiscard]] bool can_split(const Open& open) const;
  void close(Open& open);
  void assign_rows(const Open& open);

  const FeatureSet* features_ = nullptr;
  int depth_ = 0;
  Scales scales_;
  SplitRules rules_;
  std::vector<Cell> cells_;
  RowSample rows_;
  std::vector<std::uint32_t> spare_rows_;
  std::vector<Open> open_;
  std::vector<Siblings> unbuilt_;
  std::vector<Histogram> spare_histograms_;
  RowBlock room_;
  Splitter splitter_;
  GrownTree tree_;
};

}  // namespace featureboost
