#pragma once

#include <vector>

#include "model/model.hpp"

namespace featureboost {

// What a learner leaves: the model, and the scores that it serves on the training rows.
struct Trained {
  Model model;
  std::vector<double> scores;
};

}  // namespace featureboost
