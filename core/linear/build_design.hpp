#pragma once

#include "linear/design.hpp"

namespace featureboost {

// Queues the building of the design. Throws Error if it would be too large.
void build_design(Work& work, const Problem& problem, DesignUse use, Design& design);

}  // namespace featureboost
