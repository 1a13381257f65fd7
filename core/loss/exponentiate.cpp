#include "loss/exponentiate.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

namespace featureboost {

void exponentiate(std::span<const double> exponents, double factor, std::span<double> results) {
  const Eigen::Map<const Eigen::ArrayXd> x(exponents.data(), exponents.size());
  Eigen::Map<Eigen::ArrayXd>(results.data(), results.size()) =
      (factor * x).max(-largest_exponent).min(largest_exponent).exp();
}

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

}  // namespace featureboost
