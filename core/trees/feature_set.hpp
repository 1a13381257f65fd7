// The features that one tree may split on, laid out by row for histograms.
//
// A dense feature has a byte in every row. Where many features keep most rows in one bin, as
// columns of mostly zeros do, they are sparse: a row lists only the cells of its other bins.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "trees/bins.hpp"

namespace featureboost {

inline constexpr std::size_t cache_line = 64;

class FeatureSet {
 public:
  // The cells of a histogram for each feature. It is more than most_bins, so that the features'
  // first bins do not compete for the same cache lines.
  static constexpr std::size_t cells_per_feature = most_bins + 8;

  struct Sparse {
    std::uint32_t feature;
    std::uint8_t usual_bin;
  };

  FeatureSet(const Bins& bins, std::size_t first, std::size_t count);

  // Features are numbered from 0 within the set.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t size() const { return features_.size(); }
  [[nodiscard]] const BinnedFeature& operator[](std::size_t feature) const {
    return features_[feature];
  }

  // The features that are numbers, from the fewest bins to the most.
  [[nodiscard]] std::span<const std::uint32_t> numbers() const { return numbers_; }

  // In a histogram the dense features come first, in the order of their bytes.
  [[nodiscard]] std::size_t first_cell(std::size_t feature) const { return first_cells_[feature]; }

  [[nodiscard]] std::size_t dense_count() const { return size() - sparse_.size(); }
  [[nodiscard]] std::size_t row_bytes() const { return row_bytes_; }

  // It is safe to read 16 bytes past the last row.
  [[nodiscard]] const std::uint8_t* dense_row(std::size_t row) const {
    return bytes_.data() + first_byte_ + row * row_bytes_;
  }

  [[nodiscard]] std::span<const Sparse> sparse() const { return sparse_; }

  // A row's cells are listed from its start up to the next row's.
  [[nodiscard]] const std::uint32_t* sparse_starts() const { return sparse_starts_.data(); }
  [[nodiscard]] const std::uint32_t* sparse_cells() const { return sparse_cells_.data(); }

 private:
  void choose_sparse();
  void fill_dense(const std::vector<std::uint32_t>& dense);
  void fill_sparse();

  std::size_t first_;
  std::span<const BinnedFeature> features_;
  std::size_t rows_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> first_cells_;

  std::vector<std::uint8_t> bytes_;
  std::size_t first_byte_ = 0;
  std::size_t row_bytes_ = 0;

  std::vector<Sparse> sparse_;
  std::vector<std::uint32_t> sparse_starts_;
  std::vector<std::uint32_t> sparse_cells_;
};

}  // namespace featureboost
