#pragma once

#include "linear/design.hpp"

namespace featureboost {

// Queues the building of the design. Throws Error if it would be too large.
void build_design(Work& work, const Problem& problem, bool for_ranking, Design& design);

}  // namespace featureboost
