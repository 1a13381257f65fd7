// Solves (H + l2 I) u = g for one output's free columns, where H is a Gram matrix of the design and
// the intercept has no penalty. If many u do, it gives the one whose other entries have least norm.

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "linear/design.hpp"

namespace featureboost {

// By Cholesky's method. Gives nothing if a column is within this relative distance, squared, of
// depending on the others. That the levels of a category sum to 1 does not count.
[[nodiscard]] std::optional<Factor> factor_gram(const Design& design, const Matrix& gram, double l2,
                                                const FreeColumns& free, double least_pivot);

// For H = scale * design.gram, from design.root. It is slower, but takes any columns.
[[nodiscard]] Factor factor_root(const Design& design, double scale, double l2,
                                 const FreeColumns& free);

}  // namespace featureboost
