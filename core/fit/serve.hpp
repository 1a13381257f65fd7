// What the API asks of a trained model. Each function throws Error on bad input.

#pragma once

#include <string>
#include <vector>

#include "explain/forest_summary.hpp"
#include "explain/shap.hpp"

namespace featureboost {

// Scores or responses for every row. Above two classes, one row's follow one another.
[[nodiscard]] std::vector<double> predict_table(const Model& model, const Table& table,
                                                const Value& options);

// The output of the option `class`. The default is the positive class.
[[nodiscard]] std::size_t chosen_output(const Model& model, const Value& options);

// SHAP values of every row, in the chosen output.
[[nodiscard]] Explanation explain_table(const Model& model, const Table& table,
                                        const Value& options);

// An additive model's term for a feature, in the chosen output.
[[nodiscard]] Shape shape(const Model& model, const std::string& feature, const Value& options);

}  // namespace featureboost
