#include "linear/stretch.hpp"

#include <algorithm>
#include <numeric>

namespace featureboost {
namespace {

constexpr Index pairs = Stretch::band_rows / 2;
using Band = std::array<Double2, pairs>;

}  // namespace

Stretch::Stretch(Index first, Index count, Index width)
    : first_(first),
      count_(count),
      width_(width),
      cells_((count + band_rows - 1) / band_rows * band_rows * width) {}

Stretch::Values Stretch::share_of(const double* all) const {
  Values values;
  std::fill(std::copy_n(all + first_, count_, values.begin()), values.end(), 0);
  return values;
}

void Stretch::read_column(Index column, double unit, const Values& factors, double* values) const {
  const double* cells = &cells_[column * band_rows];
  const Index step = width_ * band_rows;
  Index band = 0;
  for (const Index end = count_; band < end; band += band_rows, cells += step) {
    for (Index i = 0; i < band_rows; i += 2)
      store(values + band + i, load<Double2>(cells + i) * load<Double2>(&factors[band + i]) * unit);
  }
  if (band < most_rows) std::fill(values + band, values + most_rows, 0);
}

void Stretch::set_entries(std::span<const Entry> entries) {
  if (entries.empty()) return;
  std::array<Index, most_rows + 1> starts{};
  for (const Entry& entry : entries) ++starts[entry.row + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  entries_.resize(entries.size());
  for (const Entry& entry : entries) entries_[starts[entry.row]++] = entry;
}

void Stretch::times(const Matrix& weights, Matrix& product) const {
  for (Index k = 0; k < weights.cols(); ++k) {
    const double* const own = &weights(0, k);
    const double* const end = own + width_;
    const double* cells = cells_.data();
    Values scores;
    for (Index band = 0; band < count_; band += band_rows) {
      Band sums{};
#pragma clang loop unroll(disable)
      for (const double* weight = own; weight != end; ++weight, cells += band_rows) {
        for (Index i = 0; i < pairs; ++i) sums[i] += *weight * load<Double2>(cells + 2 * i);
      }
      for (Index i = 0; i < pairs; ++i) store(&scores[band + 2 * i], sums[i]);
    }
    for (const Entry& entry : entries_) scores[entry.row] += entry.value * own[entry.column];
    std::copy_n(scores.begin(), count_, &product(first_, k));
  }
}

void Stretch::add_rows(const double* factors, Double2* sums) const {
  const Values own = share_of(factors);
  const double* cells = cells_.data();
  Double2* const end = sums + width_;
  for (Index band = 0; band < count_; band += band_rows) {
    Band by;
    for (Index i = 0; i < pairs; ++i) by[i] = load<Double2>(&own[band + 2 * i]);
#pragma clang loop unroll(disable)
    for (Double2* sum = sums; sum != end; ++sum, cells += band_rows) {
      const auto two = [&](Index i) {
        return by[i] * load<Double2>(cells + 2 * i) + by[i + 1] * load<Double2>(cells + 2 * i + 2);
      };
      // Storing halfway keeps the engine from loading more cells than it has registers for.
      *sum += two(0) + two(2);
      *sum += two(4) + two(6);
    }
  }
  for (const Entry& entry : entries_)
    sums[entry.column] += Double2{entry.value * own[entry.row], 0};
}

}  // namespace featureboost
