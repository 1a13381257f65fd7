// Gram matrices of the design: X' diag(weights) X.

#pragma once

#include <functional>

#include "linear/design.hpp"

namespace featureboost {

using TakeGram = std::function<void(const Matrix&)>;

// Called with each stretch's number before it is read. One that is built then is still in the
// cache.
using PrepareStretch = std::function<void(std::size_t)>;

// Queues the matrix, passing over rows of weight 0. The design and weights must outlive the work.
void queue_gram(Work& work, const Design& design, const double* weights, const TakeGram& take,
                const PrepareStretch& prepare = {});

// The same for the row weights, which the design keeps.
void with_gram(Work& work, Design& design, const TakeGram& take);

// Queues design.gram, or design.rough_gram where that is much quicker. The rough one is from cells
// rounded to 16 bits, which take a third of the time if the design is wide, and may be from a
// sample of the rows if it is tall.
void queue_first_gram(Work& work, Design& design, bool may_sample, const PrepareStretch& prepare);

// The rough matrix serves only where its columns are at least this independent.
inline constexpr double plain_independence = 1e-4;

}  // namespace featureboost
