#include "explain/delivered.hpp"

#include "linear/cholesky.hpp"

namespace featureboost {

std::vector<double> delivered_boosts(const Problem& problem, std::span<const Boost> boosts,
                                     Scores baseline, Scores boosted) {
  const Labels& labels = problem.labels();
  const Index rows = labels.size();
  const Index count = boosts.size();
  const Vector roots = Eigen::Map<const Vector>(labels.weights.data(), rows).cwiseSqrt();

  Vector excess = Vector::Zero(rows);
  for (std::size_t output = 0; output < labels.outputs; ++output) {
    const auto of_output = [&](Scores scores) {
      return Eigen::Map<const Vector>(&scores[output * rows], rows);
    };
    const double share = output == labels.boosted_output ? 1 : -1.0 / (labels.outputs - 1);
    excess += share * (of_output(boosted) - of_output(baseline));
  }
  excess = excess.cwiseProduct(roots);

  Matrix levers(rows, count);
  Vector sizes(count);
  for (Index k = 0; k < count; ++k) {
    const std::vector<double> values = lever_values(problem, boosts[k], Anchor::mean);
    levers.col(k) = Eigen::Map<const Vector>(values.data(), rows).cwiseProduct(roots);
    excess -= boosts[k].strength * levers.col(k);
    sizes[k] = levers.col(k).cwiseAbs().maxCoeff();
    levers.col(k) /= sizes[k];
  }
  // Fitting what is beyond the boosts asked, under a trace of ridge, settles collinear levers.
  excess -= roots * (roots.dot(excess) / roots.squaredNorm());
  Matrix gram(count, count);
  Vector pulls(count);
  for (Index k = 0; k < count; ++k) {
    for (Index j = 0; j <= k; ++j) gram(j, k) = gram(k, j) = levers.col(j).dot(levers.col(k));
    gram(k, k) *= 1 + 1e-10;
    pulls[k] = levers.col(k).dot(excess);
  }
  const Vector slopes = Cholesky(gram, 0).solve(pulls);

  std::vector<double> delivered(count);
  for (Index k = 0; k < count; ++k) delivered[k] = boosts[k].strength + slopes[k] / sizes[k];
  return delivered;
}

}  // namespace featureboost
