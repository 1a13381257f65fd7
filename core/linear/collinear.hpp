#pragma once

#include "linear/design.hpp"

namespace featureboost {

// Queues a look at how nearly the design's numbers depend on each other, which sets its notes and
// is_ill_conditioned.
void check_collinear(Work& work, const Problem& problem, Design& design);

}  // namespace featureboost
