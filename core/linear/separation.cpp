#include "linear/separation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/wording.hpp"

namespace featureboost {
namespace {

std::size_t fastest_growing_feature(const Design& design, const Matrix& direction) {
  const Vector growth = direction.cwiseAbs().rowwise().maxCoeff();
  const auto fastest = std::max_element(design.column_of.begin(), design.column_of.end(),
                                        [&](Index a, Index b) { return growth[a] < growth[b]; });
  return design.terms.input[fastest - design.column_of.begin()];
}

// Whether the rows of some level lack a class. Missing cells count as a level, and so do numbers.
bool has_one_sided_level(const Column& column, std::span<const double> values,
                         const Labels& labels) {
  const std::size_t classes = labels.class_count;
  std::vector<std::uint8_t> seen((2 + column.level_count()) * classes);
  for (std::size_t row = 0; row < values.size(); ++row) {
    const double level = std::isnan(values[row]) ? 0 : column.has_levels() ? 1 + values[row] : 1;
    seen[static_cast<std::size_t>(level * classes + labels.y[row])] = 1;
  }
  for (std::size_t i = 1; i < seen.size(); ++i) {
    if (i % classes > 0 && seen[i] != seen[i - 1]) return true;
  }
  return false;
}

// Whether some class lies wholly to one side of the rest, but for ties.
bool has_one_sided_class(std::span<const double> values, const Labels& labels) {
  for (std::size_t own = 0; own < labels.class_count; ++own) {
    std::array<double, 2> low{INFINITY, INFINITY};
    std::array<double, 2> high{-INFINITY, -INFINITY};
    for (std::size_t row = 0; row < values.size(); ++row) {
      const std::size_t side = labels.y[row] == own;
      if (values[row] < low[side]) low[side] = values[row];
      if (values[row] > high[side]) high[side] = values[row];
    }
    if (high[0] <= low[1] || high[1] <= low[0]) return true;
  }
  return false;
}

// A single step can carry a few rows so far that the loss is flat for them, and the search then
// sees nothing wrong. This finds a feature that does so alone, or else returns their count.
std::size_t find_separating(const Problem& problem, std::span<const int> directions) {
  std::size_t index = 0;
  for (const Feature& feature : problem.features) {
    const std::vector<double> values = problem.values(index);
    const bool is_free_number = feature.profile.number.deviation > 0 && directions[index] == 0;
    if (has_one_sided_level(*feature.column, values, problem.labels()) ||
        (is_free_number && has_one_sided_class(values, problem.labels())))
      break;
    ++index;
  }
  return index;
}

}  // namespace

void check_separation(const Problem& problem, const Design& design, const Matrix& last_direction,
                      std::span<const int> directions, Model& model) {
  const std::size_t feature = model.stop.reason == StopReason::separation
                                  ? fastest_growing_feature(design, last_direction)
                                  : find_separating(problem, directions);
  if (feature == problem.features.size()) return;
  model.stop.reason = StopReason::separation;
  const std::string& name = problem.features[feature].name();
  model.notes.push_back({"separation",
                         fill("{}, alone or with other features, separates the classes, so no "
                              "finite weights are best and these are arbitrary. Set l2 above 0.",
                              {quote(name)}),
                         name});
}

}  // namespace featureboost
