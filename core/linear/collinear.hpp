#pragma once

#include "linear/design.hpp"

namespace featureboost {

// Queues a look at how nearly the design's numbers depend on each other, which sets its last two
// members.
void check_collinear(Work& work, const Problem& problem, Design& design);

}  // namespace featureboost
