#include "problem/profile.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/wording.hpp"
#include "problem/target.hpp"

namespace featureboost {
namespace {

// With fewer rows, a perfect match or a run of whole numbers may well be chance or a worked
// example.
constexpr std::size_t rows_to_judge = 20;

// Means of x and of the target over the rows that have an x.
struct Centre {
  std::size_t rows = 0;
  double weight = 0;
  double missing_weight = 0;
  double x = 0;
  double y = 0;
  double low = INFINITY;
  double high = -INFINITY;
};

// Calls visit(x, y, weight) for each row. Above two classes, y is 1 for the boosted one and else 0.
template <class Visit>
[[gnu::always_inline]] inline void for_each_row(std::span<const double> values,
                                                const Labels& labels, Visit visit) {
  const double* y = labels.y.data();
  const double* weights = labels.weights.data();
  const double boosted = labels.boosted_output;
  if (labels.outputs == 1) {
    for (std::size_t i = 0; i < values.size(); ++i) visit(values[i], y[i], weights[i]);
  } else {
    for (std::size_t i = 0; i < values.size(); ++i) visit(values[i], y[i] == boosted, weights[i]);
  }
}

Centre find_centre(const std::vector<double>& values, const Labels& labels) {
  Centre centre;
  for_each_row(values, labels, [&](double x, double y, double weight) {
    if (std::isnan(x)) {
      centre.missing_weight += weight;
      return;
    }
    ++centre.rows;
    centre.weight += weight;
    centre.x += weight * x;
    centre.y += weight * y;
    centre.low = std::min(centre.low, x);
    centre.high = std::max(centre.high, x);
  });
  centre.x /= centre.weight;
  centre.y /= centre.weight;
  return centre;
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
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for_each_row(values, labels, [&](double x, double y, double weight) {
    if (std::isnan(x)) return;
    x = (x - centre.x) * per_range;
    y -= centre.y;
    xx += weight * x * x;
    xy += weight * x * y;
    yy += weight * y * y;
  });
  return {centre.x, range * std::sqrt(xx / centre.weight), correlation(xy, xx, yy)};
}

std::vector<Moments> level_moments(const std::vector<double>& codes, std::size_t level_count,
                                   const Labels& labels, const Centre& centre) {
  std::vector<Moments> levels(level_count);
  double yy = 0;
  for_each_row(codes, labels, [&](double code, double y, double weight) {
    if (std::isnan(code)) return;
    const double share = weight / centre.weight;
    y -= centre.y;
    Moments& level = levels[static_cast<std::size_t>(code)];
    level.mean += share;
    level.correlation += share * y;
    yy += share * y * y;
  });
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
  std::map<double, double> target_of;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    if (target_of.try_emplace(values[i], labels.y[i]).first->second != labels.y[i]) return false;
    if (target_of.size() > std::min(most_classes, present / 5)) return false;
  }
  const double first = target_of.begin()->second;
  return std::any_of(target_of.begin(), target_of.end(),
                     [&](const auto& pair) { return pair.second != first; });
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
  if (profile.varies && centre.rows >= rows_to_judge) {
    profile.counts_rows = column.type() == ColumnType::number && counts_rows(values, sample.rows);
    profile.gives_away_target = std::abs(profile.number.correlation) > 0.99999 ||
                                decides_target(values, labels, centre.rows);
  }
  return profile;
}

Moments target_moments(const Labels& labels) {
  return number_moments(labels.y, labels, find_centre(labels.y, labels));
}

}  // namespace featureboost
