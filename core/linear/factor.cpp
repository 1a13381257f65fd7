#include "linear/factor.hpp"

#include <Eigen/Cholesky>
#include <Eigen/QR>
#include <algorithm>
#include <cmath>
#include <memory>

namespace featureboost {
namespace {

Factor on_columns(const FreeColumns& free, const Factor& solve) {
  return [free, solve](const Vector& gradient) {
    Vector solution = Vector::Zero(gradient.size());
    solution(free) = solve(gradient(free));
    return solution;
  };
}

}  // namespace

std::optional<Factor> factor_gram(const Design& design, const Matrix& gram, double l2,
                                  const FreeColumns& free, double least_pivot) {
  Matrix system = gram;
  // Raising all of a category's weights is the same as raising the intercept. Charging for their
  // sum makes the system regular, and picks the solution of least norm.
  for (const std::vector<Index>& levels : design.categories) {
    if (!std::includes(free.begin(), free.end(), levels.begin(), levels.end())) continue;
    const Index count = levels.size();
    system.block(levels[0], levels[0], count, count).array() += gram(0, 0) / count / count;
  }
  system = system(free, free).eval();
  system.diagonal().tail(free.size() - 1).array() += l2;
  const auto cholesky = std::make_shared<Eigen::LLT<Matrix>>(system);
  const bool is_sound =
      cholesky->info() == Eigen::Success &&
      (cholesky->matrixLLT().diagonal().array().square() > least_pivot * system.diagonal().array())
          .all();
  if (!is_sound) return std::nullopt;
  return on_columns(
      free, [cholesky](const Vector& gradient) -> Vector { return cholesky->solve(gradient); });
}

Factor factor_root(const Design& design, double scale, double l2, const FreeColumns& free) {
  const Matrix& root = design.root.value();  // NOLINT(bugprone-unchecked-optional-access)
  const Index count = free.size() - 1;
  Matrix stacked = Matrix::Zero(root.rows() + (l2 > 0 ? count : 0), count);
  Vector means(count);
  for (Index j = 0; j < count; ++j) {
    stacked.col(j).head(root.rows()) = std::sqrt(scale) * root.col(free[j + 1]);
    if (l2 > 0) stacked(root.rows() + j, j) = std::sqrt(l2);
    means[j] = design.gram(0, free[j + 1]) / design.gram(0, 0);
  }
  const auto pieces = std::make_shared<Eigen::CompleteOrthogonalDecomposition<Matrix>>();
  pieces->setThreshold(1e-12);
  if (count > 0) pieces->compute(stacked);

  // Centring parts the intercept from the other columns.
  return on_columns(
      free, [pieces, means, count, weight = scale * design.gram(0, 0)](const Vector& gradient) {
        Vector solution(count + 1);
        if (count > 0) {
          const Vector centred = gradient.tail(count) - gradient[0] * means;
          const Vector halfway = pieces->transpose().solve(centred);
          solution.tail(count) = Vector(pieces->solve(halfway));
        }
        solution[0] = gradient[0] / weight - means.dot(solution.tail(count));
        return solution;
      });
}

}  // namespace featureboost
