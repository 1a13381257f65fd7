#include "problem/profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/hash.hpp"
#include "base/lanes.hpp"
#include "base/order.hpp"
#include "base/wording.hpp"

namespace featureboost {
namespace {

// With fewer rows, a perfect match or a run of whole numbers may well be chance or a worked
// example.
constexpr std::size_t rows_to_judge = 20;

using Outcome = Profiler::Outcome;

// Lists are padded to a whole number of strides, with rows of no weight.
constexpr std::size_t stride = 4;
std::size_t padded(std::size_t size) { return (size + stride - 1) / stride * stride; }

struct Extent {
  double mean;
  double low;
  double high;
};

Extent extent_of(const double* values, const Outcome& outcome) {
  const double* weights = outcome.weights.data();
  std::array<Double2, 2> sums{};
  std::array<Double2, 2> lows{Double2{} + values[0], Double2{} + values[0]};
  std::array<Double2, 2> highs = lows;
  for (const double* const end = values + outcome.weights.size(); values != end;
       values += stride, weights += stride) {
    for (std::size_t k = 0; k < 2; ++k) {
      const auto x = load<Double2>(values + 2 * k);
      sums[k] += load<Double2>(weights + 2 * k) * x;
      lows[k] = x < lows[k] ? x : lows[k];
      highs[k] = highs[k] < x ? x : highs[k];
    }
  }
  return {sum_of(sums[0] + sums[1]) / outcome.total_weight,
          std::min({lows[0][0], lows[0][1], lows[1][0], lows[1][1]}),
          std::max({highs[0][0], highs[0][1], highs[1][0], highs[1][1]})};
}

Moments number_moments(const double* values, const Extent& extent, const Outcome& outcome) {
  if (!(extent.low < extent.high)) return {extent.low, 0, 0};
  // Working in units of the range keeps the squares of tiny numbers from vanishing.
  const double range = std::max(extent.high - extent.low, 1e-300);
  const double per_range = 1 / range;
  const double mean = extent.mean;
  const double* weights = outcome.weights.data();
  const double* pulls = outcome.pulls.data();
  std::array<Double2, 2> xx{};
  std::array<Double2, 2> xy{};
  for (const double* const end = values + outcome.weights.size(); values != end;
       values += stride, weights += stride, pulls += stride) {
    for (std::size_t k = 0; k < 2; ++k) {
      const Double2 x = (load<Double2>(values + 2 * k) - mean) * per_range;
      xx[k] += load<Double2>(weights + 2 * k) * x * x;
      xy[k] += load<Double2>(pulls + 2 * k) * x;
    }
  }
  const double deviation = std::sqrt(sum_of(xx[0] + xx[1]) / outcome.total_weight);
  return {mean, range * deviation, deviation > 0 ? sum_of(xy[0] + xy[1]) / deviation : 0};
}

std::vector<Moments> level_moments(const double* codes, std::size_t level_count,
                                   const Outcome& outcome) {
  std::vector<Moments> levels(level_count);
  for (std::size_t i = 0; i < outcome.weights.size(); ++i) {
    Moments& level = levels[static_cast<std::int32_t>(codes[i])];
    level.mean += outcome.weights[i];
    level.correlation += outcome.pulls[i];
  }
  double total = 0;  // Summed this way, a lone level's mean is exactly 1.
  for (const Moments& level : levels) total += level.mean;
  for (Moments& level : levels) {
    level.mean /= total;
    level.deviation = std::sqrt(level.mean * (1 - level.mean));
    level.correlation = level.deviation > 0 ? level.correlation / level.deviation : 0;
  }
  return levels;
}

void weigh_outcome(const Labels& labels, Outcome& outcome, Rows left_out = {}) {
  const auto pad = [](std::vector<double>& list, const std::vector<double>& source, double filler) {
    list.reserve(padded(source.size()));
    list = source;
    list.resize(padded(source.size()), filler);
  };
  pad(outcome.weights, labels.weights, 0);
  pad(outcome.pulls, labels.y, labels.y[0]);
  const std::span<double> y = outcome.pulls;
  double* shares = outcome.weights.data();
  for (const std::uint32_t row : left_out) shares[row] = 0;
  std::array<Double2, 2> sums{};
  for (std::size_t i = 0; i < y.size(); i += stride) {
    for (std::size_t k = 0; k < 2; ++k) sums[k] += load<Double2>(shares + i + 2 * k);
  }
  outcome.total_weight = sum_of(sums[0] + sums[1]);
  if (labels.outputs > 1) {
    for (double& label : y) label = static_cast<double>(label == labels.boosted_output);
  }
  const Moments moments = number_moments(y.data(), extent_of(y.data(), outcome), outcome);
  const double per_deviation = moments.deviation > 0 ? 1 / moments.deviation : 0;
  const double per_weight = 1 / outcome.total_weight;
  for (std::size_t i = 0; i < y.size(); i += 2) {
    const Double2 standardised = (load<Double2>(&y[i]) - moments.mean) * per_deviation;
    store(&y[i], load<Double2>(shares + i) * per_weight * standardised);
  }
  outcome.deviation = moments.deviation;
}

bool counts_rows(std::span<const double> values, Rows rows) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (values[i] - values[0] != rows[i] - rows[0]) return false;
  }
  return true;
}

// Whether x takes a few values, each on several rows, and each goes with one value of the target.
bool decides_target(std::span<const double> values, const Labels& labels, std::size_t present) {
  // A hash table of 1 + the row where each value is first seen.
  std::array<std::uint32_t, 512> firsts{};
  static_assert(2 * most_classes < firsts.size());
  std::size_t room = std::min(most_classes, present / 5);
  std::optional<double> first_target;
  bool target_varies = false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    std::size_t slot = hash_of(values[i], 9);
    while (firsts[slot] != 0 && values[firsts[slot] - 1] != values[i])
      slot = (slot + 1) % firsts.size();
    if (firsts[slot] == 0) {
      if (room-- == 0) return false;
      firsts[slot] = i + 1;
    }
    if (labels.y[firsts[slot] - 1] != labels.y[i]) return false;
    if (!first_target) first_target = labels.y[i];
    target_varies = target_varies || labels.y[i] != *first_target;
  }
  return target_varies;
}

}  // namespace

Profiler::Profiler(const Target& target)
    : sample_(target.sample),
      has_many_labels_(target.has_many_values),
      values_(padded(sample_.rows.size())) {
  weigh_outcome(sample_.labels, complete_);
}

Profile Profiler::operator()(const Column& column) {
  const Labels& labels = sample_.labels;
  const std::span<double> values(values_.data(), labels.size());
  column.gather_ascending(sample_.rows, values.data());
  const auto is_present = [](double value) { return !std::isnan(value); };
  Positions missing;
  for (std::size_t i = 0, end = column.missing_count() > 0 ? values.size() : 0; i < end; ++i) {
    if (!is_present(values[i])) missing.push_back(i);
  }
  const std::size_t present = values.size() - missing.size();
  Profile profile{.missing_share = present == 0 ? 1.0 : 0.0,
                  .has_missing = present < values.size(),
                  .is_empty = present == 0};
  if (profile.is_empty) return profile;
  const bool is_judged = present >= rows_to_judge;
  profile.counts_rows =
      is_judged && column.type() == ColumnType::number && counts_rows(values, sample_.rows);
  const bool decides = is_judged && (!has_many_labels_ || profile.has_missing) &&
                       decides_target(values, labels, present);

  // A missing cell, like the padding, takes a value that is there and has no weight.
  const double any = *std::find_if(values.begin(), values.end(), is_present);
  std::fill(values_.begin() + values.size(), values_.end(), any);
  Outcome partial;
  if (profile.has_missing) {
    weigh_outcome(labels, partial, missing);
    for (const std::uint32_t i : missing) {
      profile.missing_share += labels.weights[i] / complete_.total_weight;
      values[i] = any;
    }
  }
  const Outcome& outcome = profile.has_missing ? partial : complete_;

  const Extent extent = extent_of(values_.data(), outcome);
  if (std::max(-extent.low, extent.high) > largest_number) {
    throw Error("too-large",
                fill("Column {} holds numbers beyond 1e100. Rescale it or leave it out.",
                     {quote(column.name())}),
                column.name());
  }
  profile.varies = extent.low < extent.high;
  if (column.has_levels()) {
    profile.levels = level_moments(values_.data(), column.level_count(), outcome);
  } else {
    profile.number = number_moments(values_.data(), extent, outcome);
  }
  profile.gives_away_target =
      decides || (is_judged && std::abs(profile.number.correlation) > 0.99999);
  return profile;
}

}  // namespace featureboost
