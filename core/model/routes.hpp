// Which way each row of a block goes at any node of a forest.

#pragma once

#include <cstdint>
#include <vector>

#include "model/predict.hpp"

namespace featureboost {

class Routes {
 public:
  static constexpr std::size_t block_rows = 256;

  // A node, laid out for speed. A leaf leads back to itself.
  struct Step {
    double threshold;
    const double* lane;               // The values that it tests, one for each row of the block.
    const Step* left;                 // The right child is the next step.
    const std::uint8_t* right_slots;  // For a split on levels: which slots go right. Else null.
    std::uint32_t slot_count;         // Rounded up to a multiple of 16.
    double value;                     // With the tree's weight.

    [[nodiscard]] bool is_leaf() const { return left == this; }

    // For a split on at most 256 slots: the lane again, as bytes.
    [[nodiscard]] const std::uint8_t* slot_bytes() const {
      return reinterpret_cast<const std::uint8_t*>(lane + block_rows);
    }

    template <bool MayTestLevels = true>
    [[nodiscard]] std::size_t side(std::size_t row) const {
      if (MayTestLevels && right_slots) return right_slots[static_cast<std::int32_t>(lane[row])];
      return lane[row] >= threshold;
    }
  };

  struct Tree {
    std::size_t index;  // In the forest, whose nodes are in the order of the steps.
    const Step* root;
    int depth;
    bool tests_levels;
  };

  Routes(const Model& model, const Forest& forest, const TreeFilter& counts);
  Routes(const Routes&) = delete;
  Routes& operator=(const Routes&) = delete;

  [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }

  // Reads up to block_rows rows, which steps then know by their place in the block.
  void load(const InputReader& read, Rows block);

 private:
  void add_tree(const Forest& forest, std::size_t tree);
  void add_slots(const Forest& forest, std::size_t node, Step& step);
  [[nodiscard]] double* lane_of(std::size_t input, bool missing_left);

  std::vector<std::vector<double>> slots_;  // Of each input's levels.
  std::vector<std::uint32_t> slot_counts_;
  std::vector<std::uint8_t> is_used_;
  std::vector<double> lanes_;
  std::vector<Step> steps_;
  std::vector<Tree> trees_;
  std::vector<std::vector<std::uint8_t>> right_slots_;
};

}  // namespace featureboost
