// What compare would do with some options, and what else it could be asked. It trains nothing.

#pragma once

#include <memory>

#include "fit/trainer.hpp"
#include "options/controls.hpp"

namespace featureboost {

struct LeverSummary {
  std::string feature;
  std::optional<std::string> level;
  double mean = 0;
  double scale = 1;
  double correlation = 0;
};

struct ControlSummary {
  std::string name;
  std::string label;
  std::string description;
  ControlKind kind = ControlKind::number;
  std::optional<double> min{};
  std::optional<double> max{};
  std::optional<std::vector<std::string>> choices{};
};

struct Setup {
  std::string task;
  Value options;
  std::size_t row_count = 0;
  std::optional<std::vector<std::string>> classes;
  std::optional<std::string> positive;
  double score_scale = 1;
  std::vector<LeverSummary> levers;
  std::vector<ModelChoice> models;
  std::vector<ControlSummary> controls;
  std::vector<Note> notes;
};

// A natural unit of the score: the target's standard deviation where they share units; else 1.
[[nodiscard]] double score_scale(const Options& options, const Problem& problem);

// Called as fit and compare are.
[[nodiscard]] std::shared_ptr<Setup> describe(Work& work, Trainer& trainer, const Value& options);

}  // namespace featureboost
