#pragma once

#include <span>

#include "loss/loss.hpp"

namespace featureboost {

// Each row's class probabilities, laid out as the scores are. The two may be the same array.
void softmax(Scores scores, std::size_t classes, std::span<double> probabilities);

// -ln of the probability that one row's scores give to a class.
[[nodiscard]] double cross_entropy(Scores scores, std::size_t classes, std::size_t row,
                                   std::size_t label);

[[nodiscard]] std::unique_ptr<Loss> softmax_loss(const Labels& labels);

}  // namespace featureboost
