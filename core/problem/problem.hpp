// What a learner is given: training rows, their labels, and the columns to learn from.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/work.hpp"
#include "problem/profile.hpp"
#include "problem/target.hpp"

namespace featureboost {

struct Feature {
  const Column* column;
  Profile profile;

  [[nodiscard]] const std::string& name() const { return column->name(); }
};

struct Problem {
  const Table* table = nullptr;
  Target target;  // Its notes grow with those on the features.
  std::vector<Feature> features;
  double target_deviation = 0;  // Weighted, and found with the features.

  [[nodiscard]] const Labels& labels() const { return target.sample.labels; }
  [[nodiscard]] std::size_t row_count() const { return labels().size(); }

  // Numbers, or levels' codes, of the training rows. NaN where missing.
  [[nodiscard]] std::vector<double> values(std::size_t feature) const {
    return features[feature].column->gather(target.sample.rows);
  }

  // The index of a feature. Otherwise throws an Error with this code that says why the name is not
  // one. Its message starts with `purpose`, as for Table::column.
  [[nodiscard]] std::size_t feature_index(const std::string& name, const char* purpose,
                                          const char* code) const;
};

// Queues the choice of features for a problem that has its table and target: those named, or else
// every column that has no role and is not text. Constant and empty columns are left out with a
// note. The work throws Error if none is left, or if a class has no training row.
void choose_features(Work& work, Problem& problem, const Roles& roles,
                     const std::optional<std::vector<std::string>>& names);

}  // namespace featureboost
