#include "explain/study.hpp"

namespace featureboost {

std::vector<double> Study::own_scores(const std::vector<double>& scores) const {
  const std::size_t rows = scores.size() / problem.labels().outputs;
  return {scores.data() + output * rows, scores.data() + (output + 1) * rows};
}

std::vector<double> Study::own_responses(std::vector<double> scores) const {
  scores_to_responses(model(0), scores);
  return own_scores(scores);
}

}  // namespace featureboost
