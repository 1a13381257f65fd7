#include "linear/factor.hpp"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>
#include <memory>

#include "linear/cholesky.hpp"
#include "linear/gram.hpp"
#include "linear/root.hpp"

namespace featureboost {
namespace {

// Below this, a Gram matrix has too few digits left.
constexpr double least_independence = 1e-8;

using Solve = std::function<Vector(const Vector&)>;

Solve on_columns(const FreeColumns& free, const Solve& solve) {
  return [free, solve](const Vector& gradient) {
    Vector solution = Vector::Zero(gradient.size());
    solution(free) = solve(gradient(free));
    return solution;
  };
}

// Whether these combinations of the free columns are 0 but for rounding, which a Gram matrix cannot
// tell. A blend of them with unrelated shares stands for them all.
bool cancel(const Design& design, const FreeColumns& free, const Matrix& vectors) {
  Matrix blend = Matrix::Zero(design.columns(), 1);
  for (Index k = 0; k < vectors.cols(); ++k) {
    const double share = std::sqrt(k + M_PI);
    for (Index j = 0; j < vectors.rows(); ++j) blend(free[j]) += share * vectors(j, k);
  }
  const double square = design.row_weights.dot(design.times(blend).col(0).cwiseAbs2());
  return square <= 1e-24 * blend.squaredNorm() * design.total_weight;
}

// For no penalty, where some columns depend exactly on others and the rest are far from it.
Factor factor_singular(const Design& design, const Matrix& gram, const FreeColumns& free) {
  const auto pieces = std::make_shared<Cholesky>(gram(free, free), rounding_share);
  const double independence = pieces->independence();
  if (independence < least_independence) return {};
  const Matrix null = pieces->null_vectors();
  if (!cancel(design, free, null)) return {};
  // The solution of least norm has no part along them. The intercept's size does not count.
  const auto overlap = [size = null.rows() - 1](const double* a, const double* b) {
    return Eigen::Map<const Vector>(a + 1, size).dot(Eigen::Map<const Vector>(b + 1, size));
  };
  Matrix overlaps(null.cols(), null.cols());
  for (Index j = 0; j < null.cols(); ++j) {
    for (Index i = 0; i <= j; ++i) overlaps(i, j) = overlap(&null(0, i), &null(0, j));
  }
  const Solve solve = [=, across = Cholesky(overlaps, 0)](const Vector& gradient) {
    Vector solution = pieces->solve(gradient);
    Vector parts(null.cols());
    for (Index k = 0; k < null.cols(); ++k) parts[k] = overlap(&null(0, k), solution.data());
    parts = across.solve(parts);
    for (Index k = 0; k < null.cols(); ++k) solution -= parts[k] * null.col(k);
    return solution;
  };
  return {on_columns(free, solve), independence};
}

Solve factor_root(const Design& design, const Vector& all_means,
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

Factor factor_rough(const Design& design, const Matrix& gram, const DesignFactor::System& system) {
  const std::shared_ptr<const Factor>& plain = design.rough_factor;
  if (plain && std::ssize(system.free) == gram.cols()) {
    // A search hardly notices a penalty that is small beside every eigenvalue.
    const double least = system.scale * plain->independence * gram.diagonal().minCoeff();
    if (system.l2 <= (design.use == DesignUse::least_squares ? 0 : least / 100)) {
      return {[plain, scale = system.scale](const Vector& gradient) -> Vector {
                return plain->solve(gradient) / scale;
              },
              plain->independence};
    }
  }
  return factor_gram(design, system.scale * gram, system.l2, system.free);
}

}  // namespace

Factor factor_gram(const Design& design, Matrix gram, double l2, const FreeColumns& free) {
  // Raising all of a category's weights is the same as raising the intercept. Charging for their
  // sum makes the system regular, and picks the solution of least norm.
  std::vector<const std::vector<Index>*> charged;
  for (const std::vector<Index>& levels : design.categories) {
    const auto is_free = [&](Index column) {
      return std::binary_search(free.begin(), free.end(), column);
    };
    if (!std::all_of(levels.begin(), levels.end(), is_free)) continue;
    charged.push_back(&levels);
    const double charge = gram(0, 0) / levels.size() / levels.size();
    for (const Index j : levels) {
      for (const Index i : levels) gram(i, j) += charge;
    }
  }
  Matrix system = std::ssize(free) == gram.cols() ? std::move(gram) : gram(free, free);
  system.diagonal().tail(free.size() - 1).array() += l2;
  const auto pieces = std::make_shared<Cholesky>(system, 1e-15, true);
  if (!pieces->takes_every_column()) return {};
  const Solve solve =
      on_columns(free, [pieces](const Vector& gradient) { return pieces->solve(gradient); });

  // A rough matrix leaves a little of the sum, which no later step would notice.
  const auto without_sums = [solve, charged, &design](const Vector& gradient) {
    Vector solution = solve(gradient);
    for (const std::vector<Index>* levels : charged) {
      double mean = 0;
      for (const Index column : *levels) mean += solution[column] / levels->size();
      for (const Index column : *levels) solution[column] -= mean;
      if (design.groups.empty()) solution[0] += mean;
    }
    return solution;
  };
  return {without_sums, pieces->independence()};
}

std::shared_ptr<const DesignFactor> queue_factor(Work& work, Design& design,
                                                 const DesignFactor::System& system) {
  using Source = DesignFactor::Source;
  auto made = std::make_shared<DesignFactor>(DesignFactor{{}, system});
  const auto takes = [made](Factor factor, Source source, double least) {
    static_cast<Factor&>(*made) = std::move(factor);
    made->source = source;
    return made->independence >= least;
  };
  if (design.rough_gram && takes(factor_rough(design, *design.rough_gram, system),
                                 Source::rough_gram, plain_independence))
    return made;
  with_gram(work, design, [&work, &design, system, takes](const Matrix& gram) {
    const Matrix scaled = system.scale * gram;
    if (takes(factor_gram(design, scaled, system.l2, system.free), Source::gram,
              least_independence))
      return;
    if (system.l2 == 0 && takes(factor_singular(design, scaled, system.free), Source::singular_gram,
                                least_independence))
      return;
    const Vector means = gram.col(0) / gram(0, 0);
    queue_root(work, design, means);
    work.then([&design, system, takes, means] {
      takes({factor_root(design, means, system)}, Source::root, 0);
    });
  });
  return made;
}

}  // namespace featureboost
