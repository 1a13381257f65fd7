// Exact SHAP values of one output's score. For a linear model, each input's terms less their
// training mean. For trees, the path-dependent values: where a feature is left out, a row follows
// both children in proportion to their hessian cover.

#pragma once

#include <vector>

#include "model/predict.hpp"

namespace featureboost {

struct Explanation {
  double base = 0;
  std::vector<std::vector<double>> contributions;  // For each input, one for each row.
};

// Queues the work. The model, rows and result must outlive it.
void explain_rows(Work& work, const Model& model, const InputReader& read, Rows rows,
                  std::size_t output, Explanation& result);

}  // namespace featureboost
