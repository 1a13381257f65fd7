// Without a penalty, a logistic fit has no minimum if some features separate the classes.

#pragma once

#include "linear/newton.hpp"

namespace featureboost {

// For such a fit, once it has ended. If the classes separate, sets the model's stop and adds a
// note.
void check_separation(const Problem& problem, const Design& design, const Newton& newton,
                      Model& model);

}  // namespace featureboost
