#include "trees/many_levels.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {

double handicap_for(std::size_t levels_in_node) {
  // The luck of this many levels is about that of a number's thresholds.
  constexpr double free_levels = 16;
  return M_2_PI * std::max(0.0, levels_in_node - free_levels);
}

LevelSurvey survey_levels(const BinnedFeature& feature, const Cell* cells, Cell total) {
  const double mean = 1.0 * gradient_of(total) / hessian_of(total);
  const std::size_t end = feature.level_bins_end();
  LevelSurvey survey;
  double oddness = 0;
  for (std::size_t bin = 0; bin < feature.bin_count; ++bin) {
    const double gradient = gradient_of(cells[bin]);
    const double per_weight = 1.0 / std::max(1, hessian_of(cells[bin]));
    survey.worth_apart += gradient * gradient * per_weight;
    if (bin == missing_bin || bin == end) continue;
    survey.levels += cells[bin] != 0 ? 1 : 0;
    const double excess = gradient - mean * hessian_of(cells[bin]);
    if (excess * excess * per_weight <= oddness) continue;
    oddness = excess * excess * per_weight;
    survey.oddest = bin;
  }
  return survey;
}

}  // namespace featureboost
