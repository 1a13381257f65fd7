#include "trees/bins.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/radix_sort.hpp"
#include "base/random.hpp"
#include "table/distribution.hpp"

namespace featureboost {
namespace {

constexpr std::size_t value_bins = most_bins - 1;

// About 64 values to a bin place its edges well enough.
constexpr std::size_t sample_size = 16384;

struct Run {
  double value;
  std::size_t count;
};

// The distinct values of one row drawn from every `stride`, ascending.
std::vector<Run> sorted_runs(const std::vector<double>& values, std::size_t stride) {
  std::vector<double> sample(values.size() / stride);
  Random random(0);
  for (std::size_t i = 0; i < sample.size(); ++i)
    sample[i] = values[i * stride + (stride == 1 ? 0 : random.below(stride))];
  std::erase_if(sample, [](double value) { return std::isnan(value); });
  radix_sort(sample);
  std::vector<Run> runs;
  runs.reserve(std::min(sample.size(), 2 * sample_size));
  for (std::size_t first = 0, end = 1; first < sample.size(); first = end++) {
    while (end < sample.size() && sample[end] == sample[first]) ++end;
    runs.push_back({sample[first], end - first});
  }
  return runs;
}

// The least value of each bin. One too common to share a bin gets its own, and the others divide
// the bins that are left.
std::vector<double> choose_edges(const std::vector<Run>& runs) {
  double rest = 0;
  for (const Run& run : runs) rest += run.count;
  const double common = rest / value_bins;
  double bins_for_rest = value_bins;
  for (const Run& run : runs) {
    if (run.count < common) continue;
    rest -= run.count;
    --bins_for_rest;
  }
  std::vector<double> edges;
  double filled = 0;
  bool after_common = true;
  for (std::size_t i = 0; i < runs.size() && edges.size() < value_bins; ++i) {
    const bool is_common = runs[i].count >= common;
    const bool each_can_have_one = runs.size() - i <= value_bins - edges.size();
    const bool is_full = (filled + runs[i].count / 2.0) * bins_for_rest >= rest;
    if (after_common || is_common || each_can_have_one || is_full) {
      edges.push_back(runs[i].value);
      bins_for_rest -= filled > 0 ? 1 : 0;
      rest -= filled;
      filled = 0;
    }
    if (!is_common) filled += runs[i].count;
    after_common = is_common;
  }
  return edges;
}

// Binary searches for several values at once, so that their steps overlap. NaN stays in bin 0.
template <std::size_t Count>
void find_bins(const double* values, const std::array<double, most_bins>& edges,
               std::size_t first_step, std::uint8_t* bins) {
  std::array<std::size_t, Count> found{};
  for (std::size_t step = first_step; step > 0; step /= 2) {
#pragma clang loop unroll(full)
    for (std::size_t i = 0; i < Count; ++i)
      found[i] += step * (values[i] >= edges[found[i] + step]);
  }
  std::copy(found.begin(), found.end(), bins);
}

}  // namespace

BinnedFeature bin_numbers(const std::vector<double>& values) {
  const std::size_t stride = std::max<std::size_t>(1, values.size() / sample_size);
  std::vector<Run> runs = sorted_runs(values, stride);
  // A sample could miss a rare value that is owed a bin of its own.
  if (stride > 1 && runs.size() <= value_bins) runs = sorted_runs(values, 1);
  const std::vector<double> chosen = choose_edges(runs);

  BinnedFeature feature;
  feature.bin_count = chosen.size() + 1;
  std::array<double, most_bins> edges{};
  edges.fill(INFINITY);
  std::copy(chosen.begin(), chosen.end(), edges.begin() + 1);
  edges[1] = -INFINITY;
  std::size_t first_step = 1;
  while (2 * first_step < feature.bin_count) first_step *= 2;

  feature.column = std::vector<std::uint8_t>(values.size());
  constexpr std::size_t batch = 6;
  std::size_t row = 0;
  for (; row + batch <= values.size(); row += batch)
    find_bins<batch>(&values[row], edges, first_step, &feature.column[row]);
  for (; row < values.size(); ++row)
    find_bins<1>(&values[row], edges, first_step, &feature.column[row]);

  feature.low.assign(feature.bin_count, INFINITY);
  feature.high.assign(feature.bin_count, -INFINITY);
  for (row = 0; row < values.size(); ++row) {
    const std::uint8_t bin = feature.column[row];
    if (values[row] < feature.low[bin]) feature.low[bin] = values[row];
    if (values[row] > feature.high[bin]) feature.high[bin] = values[row];
  }
  return feature;
}

BinnedFeature bin_levels(const std::vector<double>& codes, std::size_t level_count) {
  Positions kept = commonest_codes(codes, level_count, value_bins + 1);
  const bool pools = kept.size() > value_bins;
  if (pools) kept.resize(value_bins - 1);
  kept = take(kept, ascending(std::vector<double>(kept.begin(), kept.end())));

  BinnedFeature feature;
  feature.levels.push_back(0);  // The missing bin's, never read.
  std::vector<std::uint8_t> bin_of(level_count, value_bins);
  for (const std::uint32_t level : kept) {
    bin_of[level] = feature.levels.size();
    feature.levels.push_back(level);
  }
  if (pools) feature.levels.push_back(BinnedFeature::pooled);
  feature.bin_count = feature.levels.size();
  feature.column.resize(codes.size());
  for (std::size_t row = 0; row < codes.size(); ++row) {
    feature.column[row] =
        std::isnan(codes[row]) ? missing_bin : bin_of[static_cast<std::size_t>(codes[row])];
  }
  return feature;
}

void bin_features(Work& work, const Problem& problem, Bins& bins) {
  bins.resize(problem.features.size());
  work.each(bins.size(), [&problem, &bins](std::size_t index) {
    const Column& column = *problem.features[index].column;
    const std::vector<double> values = problem.values(index);
    bins[index] =
        column.has_levels() ? bin_levels(values, column.levels().size()) : bin_numbers(values);
  });
}

}  // namespace featureboost
