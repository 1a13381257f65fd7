#include "loss/loss.hpp"

#include <cmath>

#include "base/find_zero.hpp"

namespace featureboost {

void Loss::curve(const Derivatives& at, Scores direction, std::span<double> product,
                 std::size_t first, std::size_t end) {
  const Scores hessian = at.hessian;
  for (std::size_t i = first; i < end; ++i) product[i] = hessian[i] * direction[i];
}

std::vector<double> Loss::best_constants(Scores scores) { return {best_shift(scores, 0)}; }

double Loss::best_shift(Scores scores, std::size_t output) {
  const std::size_t first = output * labels_.size();
  const std::size_t end = first + labels_.size();
  std::vector<double> shifted(scores.begin(), scores.end());
  Derivatives derivatives(scores.size());
  const auto tangent_at = [&](double shift) {
    for (std::size_t i = first; i < end; ++i) shifted[i] = scores[i] + shift;
    derive(shifted, derivatives);
    Tangent sum{0, 0};
    double size = 0;
    for (std::size_t i = first; i < end; ++i) {
      sum.value += derivatives.gradient[i];
      sum.slope += derivatives.hessian[i];
      size += std::abs(derivatives.gradient[i]);
    }
    if (std::abs(sum.value) <= 1e-12 * size) sum.value = 0;
    return sum;
  };
  return find_zero(tangent_at).value_or(0);
}

}  // namespace featureboost
