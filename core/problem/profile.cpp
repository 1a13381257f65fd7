#include "problem/profile.hpp"

#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"
#include "base/wording.hpp"
#include "problem/target.hpp"

namespace featureboost {
namespace {

// With fewer rows, a perfect match or a run of whole numbers may well be chance or a worked
// example.
constexpr std::size_t rows_to_judge = 20;

// Means of x and of the target over the rows that have an x.
struct Centre {
  double weight = 0;
  double missing_weight = 0;
  double x = 0;
  double y = 0;
  double low = INFINITY;
  double high = -INFINITY;
};

// The target, or above two classes 1 for the boosted one and else 0.
double outcome(const Labels& labels, double y) {
  return labels.outputs == 1 ? y : static_cast<double>(y == labels.boosted_output);
}

// Calls visit(x, outcome, weight, missing weight) for two rows at a time. Where x is missing it is
// `filler`, and its weight is the missing weight.
template <class Visit>
[[gnu::always_inline]] inline void for_each_two(std::span<const double> values,
                                                const Labels& labels, double filler, Visit visit) {
  const double* y = labels.y.data();
  const double* weights = labels.weights.data();
  const bool has_classes = labels.outputs > 1;
  const double boosted = labels.boosted_output;
  const auto take = [&](Double2 x, Double2 target, Double2 weight) __attribute__((always_inline)) {
    const auto is_present = x == x;  // NOLINT(misc-redundant-expression)
    if (has_classes) target = target == boosted ? Double2{1, 1} : Double2{};
    visit(is_present ? x : Double2{filler, filler}, target, is_present ? weight : Double2{},
          is_present ? Double2{} : weight);
  };
  std::size_t i = 0;
  for (; i + 2 <= values.size(); i += 2)
    take(load<Double2>(&values[i]), load<Double2>(y + i), load<Double2>(weights + i));
  if (i < values.size()) take(Double2{values[i], NAN}, Double2{y[i], 0}, Double2{weights[i], 0});
}

double sum_of(Double2 two) { return two[0] + two[1]; }

Centre find_centre(const std::vector<double>& values, const Labels& labels) {
  const auto present =
      std::find_if(values.begin(), values.end(), [](double x) { return !std::isnan(x); });
  const double any = present == values.end() ? 0 : *present;
  Double2 weights{};
  Double2 missing_weights{};
  Double2 xs{};
  Double2 ys{};
  Double2 low{any, any};
  Double2 high = low;
  for_each_two(values, labels, any,
               [&](Double2 x, Double2 y, Double2 weight, Double2 missing)
                   __attribute__((always_inline)) {
                     weights += weight;
                     missing_weights += missing;
                     xs += weight * x;
                     ys += weight * y;
                     low = x < low ? x : low;
                     high = high < x ? x : high;
                   });
  const double weight = sum_of(weights);
  return {weight,
          sum_of(missing_weights),
          sum_of(xs) / weight,
          sum_of(ys) / weight,
          std::min(low[0], low[1]),
          std::max(high[0], high[1])};
}

double correlation(double xy, double xx, double yy) {
  return xx > 0 && yy > 0 ? xy / std::sqrt(xx) / std::sqrt(yy) : 0;
}

Moments number_moments(const std::vector<double>& values, const Labels& labels,
                       const Centre& centre) {
  if (!(centre.low < centre.high)) return {centre.low, 0, 0};
  // Working in units of the range keeps the squares of tiny numbers from vanishing.
  const double range = std::max(centre.high - centre.low, 1e-300);
  const double per_range = 1 / range;
  Double2 xx{};
  Double2 xy{};
  Double2 yy{};
  for_each_two(values, labels, centre.x,
               [&, mean_x = centre.x, mean_y = centre.y](Double2 x, Double2 y, Double2 weight,
                                                         Double2) __attribute__((always_inline)) {
                 x = (x - mean_x) * per_range;
                 y -= mean_y;
                 xx += weight * x * x;
                 xy += weight * x * y;
                 yy += weight * y * y;
               });
  return {centre.x, range * std::sqrt(sum_of(xx) / centre.weight),
          correlation(sum_of(xy), sum_of(xx), sum_of(yy))};
}

std::vector<Moments> level_moments(const std::vector<double>& codes, std::size_t level_count,
                                   const Labels& labels, const Centre& centre) {
  std::vector<Moments> levels(level_count);
  double yy = 0;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (std::isnan(codes[i])) continue;
    const double share = labels.weights[i] / centre.weight;
    const double y = outcome(labels, labels.y[i]) - centre.y;
    Moments& level = levels[static_cast<std::size_t>(codes[i])];
    level.mean += share;
    level.correlation += share * y;
    yy += share * y * y;
  }
  for (Moments& level : levels) {
    const double variance = std::max(0.0, level.mean * (1 - level.mean));
    level.deviation = std::sqrt(variance);
    level.correlation = correlation(level.correlation, variance, yy);
  }
  return levels;
}

bool counts_rows(const std::vector<double>& values, Rows rows) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (values[i] - values[0] != rows[i] - rows[0]) return false;
  }
  return true;
}

// Whether x takes a few values, each on several rows, and each goes with one value of the target.
bool decides_target(const std::vector<double>& values, const Labels& labels, std::size_t present) {
  std::vector<double> seen;
  std::vector<double> targets;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    const std::size_t place = std::find(seen.begin(), seen.end(), values[i]) - seen.begin();
    if (place == seen.size()) {
      if (place == std::min(most_classes, present / 5)) return false;
      seen.push_back(values[i]);
      targets.push_back(labels.y[i]);
    }
    if (targets[place] != labels.y[i]) return false;
  }
  return std::any_of(targets.begin(), targets.end(), [&](double y) { return y != targets[0]; });
}

}  // namespace

Profile profile_column(const Column& column, const Sample& sample) {
  const std::vector<double> values = column.gather(sample.rows);
  const Labels& labels = sample.labels;
  const Centre centre = find_centre(values, labels);
  Profile profile;
  profile.missing_share = centre.missing_weight / (centre.missing_weight + centre.weight);
  profile.has_missing = centre.missing_weight > 0;
  profile.is_empty = centre.weight == 0;
  if (profile.is_empty) return profile;
  if (std::max(-centre.low, centre.high) > largest_number) {
    throw Error("too-large",
                fill("Column {} holds numbers beyond 1e100. Rescale it or leave it out.",
                     {quote(column.name())}),
                column.name());
  }
  profile.varies = centre.low < centre.high;
  if (column.has_levels()) {
    profile.levels = level_moments(values, column.levels().size(), labels, centre);
  } else {
    profile.number = number_moments(values, labels, centre);
  }
  const auto is_missing = [](double value) { return std::isnan(value); };
  const std::size_t present =
      values.size() -
      (profile.has_missing ? std::count_if(values.begin(), values.end(), is_missing) : 0);
  if (profile.varies && present >= rows_to_judge) {
    profile.counts_rows = column.type() == ColumnType::number && counts_rows(values, sample.rows);
    profile.gives_away_target =
        std::abs(profile.number.correlation) > 0.99999 || decides_target(values, labels, present);
  }
  return profile;
}

Moments target_moments(const Labels& labels) {
  return number_moments(labels.y, labels, find_centre(labels.y, labels));
}

}  // namespace featureboost
