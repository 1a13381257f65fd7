// Gram matrices of the design: X' diag(weights) X.

#pragma once

#include <functional>

#include "linear/design.hpp"

namespace featureboost {

using TakeGram = std::function<void(const Matrix&)>;

// Queues the matrix, passing over rows of weight 0. The design and weights must outlive the work.
void queue_gram(Work& work, const Design& design, const double* weights, const TakeGram& take);

// The same for the row weights, which the design keeps.
void with_gram(Work& work, Design& design, const TakeGram& take);

// A wide design's Gram matrix is most of the cost of a fit, and a third of that from cells that are
// rounded to 16 bits. This queues design.rough_gram, if the design is wide and tall enough to gain.
void queue_rough_gram(Work& work, Design& design);

// The rough matrix serves only where its columns are at least this independent.
inline constexpr double plain_independence = 1e-4;

}  // namespace featureboost
