#pragma once

#include <span>

namespace featureboost {

// Beyond this an exponent is clamped, so that sums and squares of the results stay finite.
inline constexpr double largest_exponent = 200;

// results[i] = exp(factor * exponents[i]). The two may be the same array.
void exponentiate(std::span<const double> exponents, double factor, std::span<double> results);

// ln(1 + exp(x)) for any x.
[[nodiscard]] double softplus(double x);

}  // namespace featureboost
