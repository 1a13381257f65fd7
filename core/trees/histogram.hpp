// Sums of cells by feature and bin: where training spends most of its time.

#pragma once

#include <span>
#include <vector>

#include "trees/bins.hpp"
#include "trees/cells.hpp"

namespace featureboost {

// The features that one tree may split on, with each row's bins side by side.
class FeatureSet {
 public:
  FeatureSet(const Bins& bins, std::size_t first, std::size_t count);

  // Features are numbered from 0 within the set.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t size() const { return features_.size(); }
  [[nodiscard]] const BinnedFeature& operator[](std::size_t feature) const {
    return features_[feature];
  }

  // The features that are numbers, from the fewest bins to the most.
  [[nodiscard]] std::span<const std::uint32_t> numbers() const { return numbers_; }

  // Rows follow one another with no gap. It is safe to read 16 bytes past the last.
  [[nodiscard]] const std::uint8_t* row(std::size_t index) const {
    return bytes_.data() + index * size();
  }

 private:
  std::size_t first_;
  std::span<const BinnedFeature> features_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint8_t> bytes_;
};

// Room to copy a block of scattered rows into, which all histograms can share.
struct RowBlock {
  std::vector<std::uint8_t> bins;
  std::vector<Cell> cells;
};

class Histogram {
 public:
  // More than most_bins, so that the features' first bins do not compete for the same cache lines.
  static constexpr std::size_t stride = most_bins + 8;

  // Cells past a feature's last bin are 0.
  [[nodiscard]] const Cell* of(std::size_t feature) const {
    return cells_.data() + feature * stride;
  }

  [[nodiscard]] Cell total(const FeatureSet& features) const;

  // Sums the cells of these rows, which ascend.
  void build(const FeatureSet& features, std::span<const Cell> cells, Rows rows, RowBlock& room);

  void subtract(const FeatureSet& features, const Histogram& part);

 private:
  std::vector<Cell> cells_;
  const FeatureSet* last_features_ = nullptr;
};

}  // namespace featureboost
