// Without a penalty, a logistic fit has no minimum if some features separate the classes.

#pragma once

#include "linear/design.hpp"

namespace featureboost {

// For such a fit, once it has ended. If the classes separate, sets the model's stop and adds a
// note. `directions` are the features' monotone constraints.
void check_separation(const Problem& problem, const Design& design, const Matrix& last_direction,
                      std::span<const int> directions, Model& model);

}  // namespace featureboost
