// Sums of cells by feature and bin: where training spends most of its time.

#pragma once

#include <span>
#include <vector>

#include "trees/cells.hpp"
#include "trees/feature_set.hpp"

namespace featureboost {

// Room to copy a block of scattered rows into, which all histograms can share.
struct RowBlock {
  std::vector<std::uint8_t> bins;
  std::vector<Cell> cells;
};

class Histogram {
 public:
  // Cells past a feature's last bin are 0.
  [[nodiscard]] const Cell* of(std::size_t feature) const {
    return cells_.data() + features_->first_cell(feature);
  }

  [[nodiscard]] Cell total() const;

  void clear(const FeatureSet& features);

  // Adds the cells of these rows, which ascend.
  void add(std::span<const Cell> cells, Rows rows, RowBlock& room);

  // Must follow the last add.
  void finish();

  void subtract(const Histogram& part);

 private:
  std::vector<Cell> cells_;
  const FeatureSet* features_ = nullptr;
  Cell sparse_total_ = 0;
};

}  // namespace featureboost
