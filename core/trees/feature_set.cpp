#include "trees/feature_set.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/order.hpp"

namespace featureboost {
namespace {

// A row's list costs about as much to go through as this many dense cells, and each entry as two.
constexpr double list_cost = 8;
constexpr double entry_cost = 2;

}  // namespace

FeatureSet::FeatureSet(const Bins& bins, std::size_t first, std::size_t count)
    : first_(first),
      features_(bins.data() + first, count),
      rows_(bins[first].column.size()),
      first_cells_(count) {
  std::vector<double> bin_counts;
  for (std::uint32_t feature = 0; feature < count; ++feature) {
    if (features_[feature].is_category()) continue;
    numbers_.push_back(feature);
    bin_counts.push_back(features_[feature].bin_count);
  }
  numbers_ = take(numbers_, ascending(bin_counts));

  choose_sparse();
  Positions dense;
  std::size_t passed = 0;
  for (std::uint32_t feature = 0; feature < count; ++feature) {
    const bool is_sparse = passed < sparse_.size() && sparse_[passed].feature == feature;
    first_cells_[feature] =
        cells_per_feature * (is_sparse ? dense_count() + passed++ : dense.size());
    if (!is_sparse) dense.push_back(feature);
  }
  fill_dense(dense);
  if (!sparse_.empty()) fill_sparse();
}

void FeatureSet::choose_sparse() {
  if (size() <= list_cost) return;
  const Positions sample = spread_positions(rows_, 256);
  double saving = 0;
  for (std::uint32_t feature = 0; feature < size(); ++feature) {
    std::array<std::uint16_t, most_bins> counts{};
    for (const std::uint32_t row : sample) ++counts[features_[feature].column[row]];
    const auto usual = std::max_element(counts.begin(), counts.end());
    const double cost = entry_cost * (1 - 1.0 * *usual / sample.size());
    if (cost > 0.6) continue;
    sparse_.push_back({feature, static_cast<std::uint8_t>(usual - counts.begin())});
    saving += 1 - cost;
  }
  if (saving <= list_cost) sparse_.clear();
}

void FeatureSet::fill_dense(const std::vector<std::uint32_t>& dense) {
  // A little padding keeps a row from straddling two cache lines.
  row_bytes_ = dense.size();
  for (std::size_t padded = 8; padded <= cache_line; padded *= 2) {
    if (dense.size() <= padded && 4 * dense.size() >= 3 * padded) row_bytes_ = padded;
  }
  bytes_ = std::vector<std::uint8_t>(rows_ * row_bytes_ + cache_line + 16);
  first_byte_ = -reinterpret_cast<std::uintptr_t>(bytes_.data()) % cache_line;
  constexpr std::size_t block_rows = 512;
  const std::size_t step = row_bytes_;
  for (std::size_t start = 0; start < rows_; start += block_rows) {
    const std::size_t count = std::min(block_rows, rows_ - start);
    for (std::size_t byte = 0; byte < dense.size(); ++byte) {
      const std::uint8_t* column = features_[dense[byte]].column.data() + start;
      std::uint8_t* target = bytes_.data() + first_byte_ + start * step + byte;
#pragma clang loop vectorize(disable) unroll_count(4)
      for (std::size_t i = 0; i < count; ++i) target[i * step] = column[i];
    }
  }
}

void FeatureSet::fill_sparse() {
  const auto each_entry = [&](auto visit) {
    for (const auto [feature, usual_bin] : sparse_) {
      const std::uint8_t* column = features_[feature].column.data();
      for (std::size_t row = 0; row < rows_; ++row) {
        if (column[row] != usual_bin) visit(row, first_cells_[feature] + column[row]);
      }
    }
  };
  // Each row's entry ends as its start, having begun as its end.
  sparse_starts_.resize(rows_ + 1);
  each_entry([&](std::size_t row, std::uint32_t) { ++sparse_starts_[row]; });
  std::partial_sum(sparse_starts_.begin(), sparse_starts_.end(), sparse_starts_.begin());
  sparse_cells_.resize(sparse_starts_.back());
  each_entry(
      [&](std::size_t row, std::uint32_t cell) { sparse_cells_[--sparse_starts_[row]] = cell; });
}

}  // namespace featureboost
