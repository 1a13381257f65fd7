#include "table/distribution.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {
namespace {

constexpr std::size_t most_bars = 24;
constexpr std::size_t most_distinct = 1000;
constexpr std::size_t most_levels = 20;

std::vector<double> present_values(const Column& column, Rows rows) {
  std::vector<double> values = column.gather(rows);
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return values;
}

std::size_t count_distinct(std::span<const double> values) {
  std::vector<double> seen;
  for (std::size_t i = 0; i < values.size() && seen.size() < most_distinct; ++i) {
    const auto place = std::lower_bound(seen.begin(), seen.end(), values[i]);
    if (place == seen.end() || *place != values[i]) seen.insert(place, values[i]);
  }
  return seen.size();
}

}  // namespace

NumberBars histogram(const Column& column, Rows rows) {
  const std::vector<double> values = present_values(column, rows);
  if (values.empty()) return {};

  NumberBars result{.min = values[0], .max = values[0]};
  result.distinct = count_distinct(values);
  bool whole = true;
  for (const double value : values) {
    result.min = std::min(result.min, value);
    result.max = std::max(result.max, value);
    result.mean += value / values.size();
    whole = whole && value == std::floor(value);
  }
  result.mean = std::clamp(result.mean, result.min, result.max);

  // Halves, because the range between two finite numbers can overflow.
  const double half_range = result.max / 2 - result.min / 2;
  const bool bar_each = half_range == 0 || (whole && 2 * half_range < most_bars);
  const std::size_t bars = bar_each ? static_cast<std::size_t>(2 * half_range) + 1 : most_bars;
  result.counts.resize(bars);
  for (const double value : values) {
    const double share = half_range == 0 ? 0 : (value / 2 - result.min / 2) / half_range;
    ++result.counts[std::min(bars - 1, static_cast<std::size_t>(share * bars))];
  }
  return result;
}

Positions commonest_codes(std::span<const double> codes, std::size_t level_count,
                          std::size_t most) {
  std::vector<double> counts(level_count);
  for (const double code : codes) {
    if (!std::isnan(code)) ++counts[static_cast<std::size_t>(code)];
  }
  Positions commonest = descending(counts);
  std::erase_if(commonest, [&](std::uint32_t code) { return counts[code] == 0; });
  commonest.resize(std::min(most, commonest.size()));
  return commonest;
}

std::vector<LevelCount> commonest_levels(const Column& column, Rows rows) {
  const std::vector<double> codes = column.gather(rows);
  std::vector<LevelCount> commonest;
  for (const std::uint32_t code : commonest_codes(codes, column.level_count(), most_levels)) {
    const std::uint32_t count = std::count(codes.begin(), codes.end(), code);
    commonest.push_back({std::string(column.level(code)), count});
  }
  return commonest;
}

}  // namespace featureboost
