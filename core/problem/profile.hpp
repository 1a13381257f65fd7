// What the training rows show of one column. Every figure is weighted, and skips missing cells.

#pragma once

#include <vector>

#include "problem/target.hpp"

namespace featureboost {

struct Moments {
  double mean = 0;
  double deviation = 0;    // Of the population.
  double correlation = 0;  // With the target, or with being of the boosted class.
};

struct Profile {
  double missing_share = 0;
  bool has_missing = false;
  bool is_empty = false;
  bool varies = false;  // Takes two values or more.
  bool counts_rows = false;
  bool gives_away_target = false;
  Moments number{};
  std::vector<Moments>
      levels{};  // Of each level's 0/1 indicator. A mean of 0 marks an unseen level.
};

class Profiler {
 public:
  // The target, or above two classes 1 for the boosted one and else 0, over the rows that count.
  struct Outcome {
    double total_weight = 0;
    double deviation = 0;
    std::vector<double> weights;
    std::vector<double> pulls;  // Standardised, times the row's share of the weight.
  };

  // The target must outlive it.
  explicit Profiler(const Target& target);

  // Throws Error if a number is too large to train on.
  [[nodiscard]] Profile operator()(const Column& column);

  [[nodiscard]] double outcome_deviation() const { return complete_.deviation; }

 private:
  const Sample& sample_;
  bool has_many_labels_;  // Too many for a complete column to decide.
  Outcome complete_;      // For any column with no missing cell.
  std::vector<double> values_;
};

}  // namespace featureboost
