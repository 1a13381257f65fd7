// Why a boosted feature wins splits: what a tree model saw as it began one round.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/study.hpp"
#include "problem/boost.hpp"
#include "trees/stagewise.hpp"

namespace featureboost {

// What each way of splitting all rows on one feature would gain.
struct GainCurve {
  std::string feature;
  std::vector<double> thresholds;  // Of a number.
  std::vector<double> gains;
  double best = 0;
};

// AdaBoost's round.
struct RoundVote {
  std::vector<double> weights;  // They average 1.
  std::vector<std::uint8_t> wrong;
  double error = 0;
  double beta = 0;
};

struct RoundState {
  std::vector<double> pulls;  // Negative gradients, without the row weights.
  double rank_correlation = 0;
  GainCurve gain;
  std::optional<GainCurve> rival;
  std::optional<RoundVote> vote;
};

struct Round {
  std::vector<std::uint32_t> rows;  // Of the table: those that the lists here describe.
  std::vector<double> values;       // Of the lever.
  Pair<std::optional<RoundState>> states;
};

struct RoundQuestion {
  const Bins& bins;
  TreeOptions options;
  std::vector<double> start;  // The model's starting scores.
  Boost lever;
  int round;
};

// Sets one model's state, unless it stopped before the round.
void study_round(const Study& study, std::size_t side, const Forest& forest,
                 const RoundQuestion& question, Round& result);

}  // namespace featureboost
