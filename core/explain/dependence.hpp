// Partial dependence: the mean score of some training rows, were they all given one value of a
// feature.

#pragma once

#include <optional>
#include <vector>

#include "explain/study.hpp"

namespace featureboost {

struct Dependence {
  std::vector<double> at;  // Values of a number, or codes of the commonest levels.
  Pair<std::vector<double>> scores;
  std::optional<Pair<double>> missing;
};

// Queues the work. The study and result must outlive it.
void trace_dependence(Work& work, const Study& study, std::size_t feature, Dependence& result);

}  // namespace featureboost
