// Each feature of the training rows as bytes. Bins do not depend on the loss or on any boost.

#pragma once

#include <cstdint>
#include <vector>

#include "problem/problem.hpp"

namespace featureboost {

inline constexpr std::size_t missing_bin = 0;
inline constexpr std::size_t most_bins = 256;

struct BinnedFeature {
  // Stands for all the rare levels of a category that has too many. It is the last bin.
  static constexpr std::int32_t pooled = -1;

  std::vector<std::uint8_t> column;  // Each row's bin.
  std::size_t bin_count = 0;         // With the missing bin.

  // For a number, whose bins ascend: the least and the greatest value in each.
  std::vector<double> low;
  std::vector<double> high;

  // For a category: each bin's level. They ascend.
  std::vector<std::int32_t> levels;

  [[nodiscard]] bool is_category() const { return !levels.empty(); }
  [[nodiscard]] bool has_pool() const { return is_category() && levels.back() == pooled; }
  [[nodiscard]] std::size_t level_bins_end() const { return bin_count - (has_pool() ? 1 : 0); }

  // Midway between this bin of a number and the one before, or this bin's least value where no
  // double lies between them.
  [[nodiscard]] double threshold_below(std::size_t bin) const {
    const double middle = high[bin - 1] + (low[bin] - high[bin - 1]) / 2;
    return middle > high[bin - 1] ? middle : low[bin];
  }
};

// Up to 255 distinct numbers get a bin each, and more are cut into bins of about equal size.
[[nodiscard]] BinnedFeature bin_numbers(const std::vector<double>& values);

// Up to 255 levels get a bin each. Of more, the 254 commonest do.
[[nodiscard]] BinnedFeature bin_levels(const std::vector<double>& codes, std::size_t level_count);

using Bins = std::vector<BinnedFeature>;

// Queues the binning of every feature.
void bin_features(Work& work, const Problem& problem, Bins& bins);

}  // namespace featureboost
