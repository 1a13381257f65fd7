// Questions about the two models that compare trains.

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/costs.hpp"
#include "explain/dependence.hpp"
#include "explain/forest_summary.hpp"
#include "explain/movers.hpp"
#include "explain/one_row.hpp"
#include "explain/why.hpp"
#include "fit/trainer.hpp"

namespace featureboost {

// Only the member that was asked for is set.
struct Answer {
  std::optional<Pair<std::vector<double>>> shares;
  std::optional<Pair<Calibration>> calibration;
  std::optional<Pair<LearningCurve>> learning;
  std::optional<std::vector<Segment>> segments;
  std::optional<Dependence> dependence;
  std::optional<Movers> movers;
  std::optional<std::vector<ScoredRow>> query;
  std::optional<Pair<Reasons>> reasons;
  std::optional<Pair<std::vector<std::string>>> paths;
  std::optional<Pair<TreeTotals>> trees;
  std::optional<Round> round;
};

// `question` names a member of Answer. Called as compare is.
[[nodiscard]] std::shared_ptr<Answer> inspect(Work& work, Trainer& trainer, const Value& options,
                                              const Value& question, const Value& details);

}  // namespace featureboost
