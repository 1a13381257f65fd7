#include "linear/factor.hpp"

#include <Eigen/Cholesky>
#include <Eigen/QR>
#include <algorithm>
#include <cmath>
#include <memory>

#include "linear/gram.hpp"
#include "linear/root.hpp"

namespace featureboost {
namespace {

Factor on_columns(const FreeColumns& free, const Factor& solve) {
  return [free, solve](const Vector& gradient) {
    Vector solution = Vector::Zero(gradient.size());
    solution(free) = solve(gradient(free));
    return solution;
  };
}

Factor factor_root(const Design& design, const Vector& all_means,
                   const DesignFactor::System& system) {
  const auto& [scale, l2, free] = system;
  const Matrix& root = design.root.value();  // NOLINT(bugprone-unchecked-optional-access)
  const Index count = free.size() - 1;
  Matrix stacked = Matrix::Zero(root.rows() + (l2 > 0 ? count : 0), count);
  Vector means(count);
  for (Index j = 0; j < count; ++j) {
    stacked.col(j).head(root.rows()) = std::sqrt(scale) * root.col(free[j + 1]);
    if (l2 > 0) stacked(root.rows() + j, j) = std::sqrt(l2);
    means[j] = all_means[free[j + 1]];
  }
  const auto pieces = std::make_shared<Eigen::CompleteOrthogonalDecomposition<Matrix>>();
  pieces->setThreshold(1e-12);
  if (count > 0) pieces->compute(stacked);

  // Centring parts the intercept from the other columns.
  return on_columns(
      free, [pieces, means, count, weight = scale * design.total_weight](const Vector& gradient) {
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

}  // namespace

Factor cholesky(const Matrix& system, double least_pivot) {
  const auto pieces = std::make_shared<Eigen::LLT<Matrix>>(system);
  const bool is_sound =
      pieces->info() == Eigen::Success &&
      (pieces->matrixLLT().diagonal().array().square() > least_pivot * system.diagonal().array())
          .all();
  if (!is_sound) return nullptr;
  return [pieces](const Vector& gradient) -> Vector { return pieces->solve(gradient); };
}

Factor factor_gram(const Design& design, Matrix gram, double l2, const FreeColumns& free,
                   double least_pivot) {
  // Raising all of a category's weights is the same as raising the intercept. Charging for their
  // sum makes the system regular, and picks the solution of least norm.
  for (const std::vector<Index>& levels : design.categories) {
    const auto is_free = [&](Index column) {
      return std::binary_search(free.begin(), free.end(), column);
    };
    if (!std::all_of(levels.begin(), levels.end(), is_free)) continue;
    const double charge = gram(0, 0) / levels.size() / levels.size();
    for (const Index j : levels) {
      for (const Index i : levels) gram(i, j) += charge;
    }
  }
  Matrix system = std::ssize(free) == gram.cols() ? std::move(gram) : gram(free, free);
  system.diagonal().tail(free.size() - 1).array() += l2;
  const Factor solve = cholesky(system, least_pivot);
  return solve ? on_columns(free, solve) : nullptr;
}

std::shared_ptr<const DesignFactor> queue_factor(Work& work, Design& design,
                                                 const DesignFactor::System& system) {
  auto factor = std::make_shared<DesignFactor>(DesignFactor{system});
  using Source = DesignFactor::Source;
  const auto factors = [&design, factor](const Matrix& gram, Source source, double least_pivot) {
    const auto& [scale, l2, free] = factor->system;
    factor->source = source;
    factor->solve = factor_gram(design, scale * gram, l2, free, least_pivot);
    return factor->solve != nullptr;
  };
  if (design.rough_gram && factors(*design.rough_gram, Source::rough_gram, plain_share))
    return factor;
  with_gram(work, design, [&work, &design, factor, factors](const Matrix& gram) {
    if (factors(gram, Source::gram, 1e-7)) return;
    const Vector means = gram.col(0) / gram(0, 0);
    queue_root(work, design, means);
    work.then([&design, factor, means] {
      factor->source = Source::root;
      factor->solve = factor_root(design, means, factor->system);
    });
  });
  return factor;
}

}  // namespace featureboost
