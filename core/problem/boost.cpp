#include "problem/boost.hpp"

#include <algorithm>
#include <cmath>

#include "base/wording.hpp"

namespace featureboost {
namespace {

[[noreturn]] void refuse(const NamedBoost& boost, const std::string& reason) {
  const std::string what = boost.level
                               ? fill("level {} of {}", {quote(*boost.level), quote(boost.feature)})
                               : quote(boost.feature);
  throw Error("bad-boost", fill("Cannot boost {}: {}", {what, reason}), boost.feature);
}

std::size_t find_level(const Feature& feature, const NamedBoost& boost) {
  const std::vector<std::string>& levels = feature.column->levels();
  if (!boost.level) {
    refuse(boost, fill("it is a category, so name a level, as in { {}: {} }.",
                       {quote(levels[0]), number_text(boost.strength)}));
  }
  const std::size_t level = std::find(levels.begin(), levels.end(), *boost.level) - levels.begin();
  if (level == levels.size())
    refuse(boost, "there is no such level." + suggestion(*boost.level, levels));
  if (feature.profile.levels[level].mean == 0) refuse(boost, "no training row has that level.");
  return level;
}

}  // namespace

std::vector<Boost> find_boosts(const Problem& problem, std::span<const NamedBoost> named) {
  std::vector<Boost> boosts;
  for (const NamedBoost& wanted : named) {
    Boost boost{
        problem.feature_index(wanted.feature, "Cannot boost {}", "bad-boost"), {}, wanted.strength};
    const Feature& feature = problem.features[boost.feature];
    if (feature.column->has_levels()) {
      boost.level = find_level(feature, wanted);
    } else if (wanted.level) {
      refuse(wanted, "the column holds numbers, so its boost is one number.");
    }
    if (!feature.profile.varies) refuse(wanted, "it does not vary in the training rows.");
    const double spread = boost.level ? 1 : feature.profile.number.deviation;
    if (!(std::abs(boost.strength) * spread <= largest_number)) {
      refuse(wanted,
             fill("the boost is {}. Choose a finite number that moves scores by less than 1e100.",
                  {number_text(boost.strength)}));
    }
    boosts.push_back(boost);
  }
  return boosts;
}

bool any_strength(std::span<const Boost> boosts) {
  return std::any_of(boosts.begin(), boosts.end(),
                     [](const Boost& boost) { return boost.strength != 0; });
}

std::vector<double> lever_values(const Problem& problem, const Boost& boost, Anchor anchor) {
  const Profile& profile = problem.features[boost.feature].profile;
  const double mean = boost.level ? profile.levels[*boost.level].mean : profile.number.mean;
  const double origin = anchor == Anchor::mean ? mean : 0;
  std::vector<double> values = problem.values(boost.feature);
  for (double& x : values) {
    const double present = boost.level ? static_cast<double>(x == *boost.level) : x;
    x = (std::isnan(x) ? mean : present) - origin;
  }
  return values;
}

std::vector<double> starting_scores(const Problem& problem, std::span<const Boost> boosts,
                                    Anchor anchor) {
  const std::size_t rows = problem.row_count();
  std::vector<double> scores(rows * problem.labels().outputs);
  double* boosted = scores.data() + rows * problem.labels().boosted_output;
  for (const Boost& boost : boosts) {
    const std::vector<double> values = lever_values(problem, boost, anchor);
    for (std::size_t i = 0; i < rows; ++i) boosted[i] -= boost.strength * values[i];
  }
  return scores;
}

}  // namespace featureboost
