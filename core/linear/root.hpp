#pragma once

#include "linear/design.hpp"

namespace featureboost {

// Queues the finding of design.root unless it is known: a matrix R for which R'R is the Gram matrix
// of the centred columns. It comes from a QR decomposition, so it keeps the half of the digits that
// forming a Gram matrix loses.
void queue_root(Work& work, Design& design, const Vector& means);

}  // namespace featureboost
