// A model laid out for scoring blocks of rows.

#pragma once

#include <memory>
#include <span>

#include "model/predict.hpp"

namespace featureboost {

class Scorer {
 public:
  static constexpr std::size_t block_rows = 256;

  virtual ~Scorer() = default;

  // Adds all but the intercept. The rows' scores for output k start at scores[k * stride].
  virtual void add(const InputReader& read, Rows block, double* scores, std::size_t stride) = 0;
};

[[nodiscard]] std::unique_ptr<Scorer> term_scorer(const Model& model, const Terms& terms);
[[nodiscard]] std::unique_ptr<Scorer> tree_scorer(const Model& model, const Forest& forest,
                                                  const TreeFilter& counts);

}  // namespace featureboost
