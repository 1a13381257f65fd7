#include "trees/splitter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "trees/lineup.hpp"
#include "trees/screen.hpp"

namespace featureboost {
namespace {

// One order of a feature's bins to look for a cut in.
struct Attempt {
  std::size_t feature = SIZE_MAX;
  double handicap = 0;
  std::uint8_t lone_bin = missing_bin;  // If it is a level's, only that level is set apart.
};

struct Candidate {
  double worth;  // Of both children, less the handicap.
  Attempt attempt{};
  std::size_t left_bins = 0;  // How many of the lineup go left.
  bool missing_left = false;
  Cell left = 0;
};

class Search {
 public:
  Search(const FeatureSet& features, const Histogram& histogram, Cell total, Rows rows,
         Bounds bounds, const SplitRules& rules)
      : features_(features),
        histogram_(histogram),
        total_(total),
        rows_(rows),
        bounds_(bounds),
        rules_(rules),
        own_worth_(worth_of(total, value_of(total))),
        // A gain within rounding error is none.
        best_{own_worth_ + 1e-12 * std::abs(own_worth_)} {}

  [[nodiscard]] double worth_to_beat() const { return best_.worth; }

  void try_feature(std::size_t feature) {
    if (!features_[feature].is_category()) return make({feature});
    const LevelSurvey survey = survey_levels(features_[feature], histogram_.of(feature), total_);
    const bool has_many = has_many_levels(features_[feature]);
    const double handicap = has_many ? rules_.noise * handicap_for(survey.levels) : 0;
    if (survey.worth_apart * (1 + 1e-9) - handicap >= best_.worth) make({feature, handicap});
    if (!has_many) return;
    if (survey.oddest != missing_bin) make({feature, 0, survey.oddest});
    for (const auto [boosted, bin] : rules_.boosted_bins) {
      if (boosted == features_.first() + feature && histogram_.of(feature)[bin] != 0)
        make({feature, -rules_.noise * head_start, bin});
    }
  }

  [[nodiscard]] std::vector<double> gains(std::size_t feature) {
    gains_.assign(features_[feature].bin_count, 0);
    try_feature(feature);
    return gains_;
  }

  [[nodiscard]] std::optional<Split> result() const {
    const std::size_t index = best_.attempt.feature;
    if (index == SIZE_MAX) return std::nullopt;
    const BinnedFeature& feature = features_[index];
    const Cell right = total_ - best_.left;
    const bool left_is_heavier = hessian_of(best_.left) > hessian_of(right);
    Split split{.feature = index,
                .first_right_bin = best_.left_bins + 1,
                .direction = best_.left_bins > 0 ? direction_of(index) : 0,
                .middle = (value_of(best_.left) + value_of(right)) / 2,
                .gain = best_.worth + best_.attempt.handicap - own_worth_,
                .left = best_.left};
    // What this node never saw follows the heavier child, which for a category is always the right.
    const bool swapped = feature.is_category() && left_is_heavier;
    split.goes_right.fill(1);
    for (std::size_t bin = 1; swapped && bin < feature.level_bins_end(); ++bin)
      split.goes_right[bin] = histogram_.of(index)[bin] == 0;
    const Lineup lineup = line_up(best_.attempt);
    for (std::size_t i = 0; i < lineup.size; ++i)
      split.goes_right[lineup.bins[i]] = (i >= best_.left_bins) != swapped;
    const bool saw_missing = histogram_.of(index)[missing_bin] != 0;
    split.goes_right[missing_bin] = (saw_missing ? best_.missing_left : left_is_heavier) == swapped;
    if (swapped) split.left = right;
    return split;
  }

 private:
  [[nodiscard]] double value_of(Cell cell) const {
    return bounds_.clamp(newton_step(gradient_of(cell), hessian_of(cell), rules_.l2));
  }

  [[nodiscard]] double worth_of(Cell cell, double value) const {
    return worth(gradient_of(cell), hessian_of(cell), rules_.l2, value);
  }

  // Whether the children's worth without bounds, which takes no division to compare, is enough.
  [[nodiscard]] bool may_exceed(Cell left, Cell right, double least) const {
    const auto square = [](double gradient) { return gradient * gradient; };
    const double left_weight = hessian_of(left) + rules_.l2;
    const double right_weight = hessian_of(right) + rules_.l2;
    return square(gradient_of(left)) * right_weight + square(gradient_of(right)) * left_weight >=
           (1 - 1e-14) * least * left_weight * right_weight;
  }

  [[nodiscard]] int direction_of(std::size_t feature) const {
    return rules_.directions[features_.first() + feature];
  }

  [[nodiscard]] Lineup line_up(const Attempt& attempt) const {
    if (attempt.lone_bin != missing_bin) return {{attempt.lone_bin}, 1};
    return featureboost::line_up(features_[attempt.feature], histogram_.of(attempt.feature), total_,
                                 rules_.l2);
  }

  void make(const Attempt& attempt) {
    const Lineup lineup = line_up(attempt);
    const std::vector<double> row_weights = count_rows(attempt.feature);
    if (histogram_.of(attempt.feature)[missing_bin] != 0) scan(attempt, lineup, row_weights, true);
    scan(attempt, lineup, row_weights, false);
  }

  // The row weight in each bin, if the rules ask about it.
  [[nodiscard]] std::vector<double> count_rows(std::size_t feature) const {
    std::vector<double> weights(rules_.row_weights.empty() ? 0 : most_bins);
    if (weights.empty()) return weights;
    for (const std::uint32_t row : rows_)
      weights[features_[feature].column[row]] += rules_.row_weights[row];
    return weights;
  }

  [[nodiscard]] bool has_enough_rows(const std::vector<double>& row_weights, const Lineup& lineup,
                                     const Candidate& candidate, bool pool_left) const {
    if (row_weights.empty()) return true;
    double left = (candidate.missing_left ? row_weights[missing_bin] : 0) +
                  (pool_left ? row_weights.back() : 0);
    for (std::size_t i = 0; i < candidate.left_bins; ++i) left += row_weights[lineup.bins[i]];
    const double right = std::accumulate(row_weights.begin(), row_weights.end(), -left);
    return std::min(left, right) >= rules_.least_row_weight * (1 - 1e-9);
  }

  void scan(const Attempt& attempt, const Lineup& lineup, const std::vector<double>& row_weights,
            bool missing_left) {
    const std::size_t feature = attempt.feature;
    const double handicap = attempt.handicap;
    const Cell* cells = histogram_.of(feature);
    // Rare levels follow the heavier child, as those never seen will.
    const Cell pool = features_[feature].has_pool() ? cells[most_bins - 1] : 0;
    const int direction = direction_of(feature);
    Candidate best = best_;
    if (feature < best.attempt.feature) best.worth = std::nextafter(best.worth, -INFINITY);
    Cell passed = missing_left ? cells[missing_bin] : 0;
    for (std::size_t cut = attempt.lone_bin == missing_bin ? 0 : 1; cut <= lineup.size; ++cut) {
      if (cut > 0) passed += cells[lineup.bins[cut - 1]];
      const bool pool_left = pool != 0 && hessian_of(passed) > hessian_of(total_ - pool - passed);
      const Cell left = pool_left ? passed + pool : passed;
      const Cell right = total_ - left;
      if (std::min(hessian_of(left), hessian_of(right)) < rules_.least_weight) continue;
      if (!may_exceed(left, right, best.worth + handicap)) continue;
      const double left_value = value_of(left);
      const double right_value = value_of(right);
      const double both = worth_of(left, left_value) + worth_of(right, right_value) - handicap;
      if (both <= best.worth || both + std::min(0.0, handicap) <= own_worth_) continue;
      if (cut > 0 && direction * (right_value - left_value) < 0) continue;
      const Candidate candidate{both, attempt, cut, missing_left, left};
      if (!has_enough_rows(row_weights, lineup, candidate, pool_left)) continue;
      if (gains_.empty()) {
        best_ = best = candidate;
      } else {
        gains_[cut] = std::max(gains_[cut], both - own_worth_);
      }
    }
  }

  const FeatureSet& features_;
  const Histogram& histogram_;
  Cell total_;
  Rows rows_;
  Bounds bounds_;
  const SplitRules& rules_;
  double own_worth_;
  Candidate best_;
  std::vector<double> gains_;  // While it is not empty, splits are listed here instead of chosen.
};

}  // namespace

std::vector<double> gains_by_cut(const FeatureSet& features, const Histogram& histogram, Cell total,
                                 Rows rows, Bounds bounds, const SplitRules& rules,
                                 std::size_t feature) {
  return Search(features, histogram, total, rows, bounds, rules).gains(feature);
}

std::optional<Split> Splitter::find(const FeatureSet& features, const Histogram& histogram,
                                    Cell total, Rows rows, Bounds bounds, const SplitRules& rules) {
  ceilings_.assign(features.size(), INFINITY);
  screen(features, histogram, total, rules.l2, rules.least_weight, ceilings_);
  Search search(features, histogram, total, rows, bounds, rules);
  // Trying the most promising number first usually rules out all the others.
  const std::span<const std::uint32_t> numbers = features.numbers();
  const auto favourite = std::max_element(
      numbers.begin(), numbers.end(),
      [&](std::uint32_t a, std::uint32_t b) { return ceilings_[a] < ceilings_[b]; });
  const auto consider = [&](std::size_t feature) {
    if (ceilings_[feature] >= search.worth_to_beat()) search.try_feature(feature);
    ceilings_[feature] = -INFINITY;
  };
  if (favourite != numbers.end()) consider(*favourite);
  for (std::size_t feature = 0; feature < features.size(); ++feature) consider(feature);
  return search.result();
}

}  // namespace featureboost
