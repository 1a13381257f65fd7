// Square summaries of the design, built a block of rows at a time.

#pragma once

#include <vector>

#include "linear/design.hpp"

namespace featureboost {

// Queues X' diag(weights) X, passing over rows of weight 0. The arguments must outlive the work.
void queue_gram(Work& work, const Design& design, const double* weights, Matrix& gram);

// Queues the finding of design.root unless it is known: a matrix R for which R'R is the Gram matrix
// of the centred columns. It comes from a QR decomposition, so it keeps the half of the digits that
// forming a Gram matrix loses.
void queue_root(Work& work, Design& design);

// Given their Gram matrix, the share of each column's square that earlier columns do not explain.
// It is 0 where it could be rounding error.
[[nodiscard]] Vector unexplained_shares(Matrix gram);

}  // namespace featureboost
