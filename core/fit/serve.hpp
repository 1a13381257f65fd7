// What the API asks of a trained model. Each function throws Error on bad input.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/forest_summary.hpp"
#include "model/model.hpp"

namespace featureboost {

// Scores or responses for every row. Above two classes, one row's follow one another.
[[nodiscard]] std::vector<double> predict_table(const Model& model, const Table& table,
                                                const Value& options);

// An additive model's term for a feature, in the score of a class. The default is the positive one.
[[nodiscard]] Shape shape(const Model& model, const std::string& feature,
                          const std::optional<std::string>& of_class);

}  // namespace featureboost
