#pragma once

#include <vector>

#include "model/model.hpp"

namespace featureboost {

// What a learner leaves: the model, and the scores that it serves on the training rows. A linear
// model has those only where they are needed: to anchor it, or to compare it.
struct Trained {
  Model model;
  std::vector<double> scores;
  std::vector<double> held_scores{};  // On the held-out rows, if there are any.

  // Kept once they have been asked for: each output's shares by feature, and the learning curve.
  mutable std::vector<std::vector<double>> shares{};
  mutable std::vector<double> learning{};
};

}  // namespace featureboost
