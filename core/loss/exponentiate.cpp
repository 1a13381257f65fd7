#include "loss/exponentiate.hpp"

#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

// exp(x) = 2^k exp(r) with |r| <= ln(2) / 2, where Padé's [6/6] approximant is good to the last bit
// or two. Eigen's exp needs instructions that WebAssembly lacks, and is several times slower there.
Double2 exp_of(Double2 x) {
  const Double2 limit = Double2{} + largest_exponent;
  x = limit < x ? limit : x;
  x = x < -limit ? -limit : x;
  const Double2 shifted = x * M_LOG2E + rounder;
  const Double2 k = shifted - rounder;
  // ln(2) in two parts, the first short enough for its product with k to be exact.
  const Double2 r = x - k * 0x1.62e42feep-1 - k * 0x1.a39ef35793c76p-33;
  const Double2 square = r * r;
  const Double2 even = 665280 + square * (75600 + square * (840 + square));
  const Double2 odd = r * (332640 + square * (10080 + square * 42));
  const Double2 fraction = (even + odd) / (even - odd);
  return __builtin_bit_cast(
      Double2, __builtin_bit_cast(Long2, fraction) + (__builtin_bit_cast(Long2, shifted) << 52));
}

}  // namespace

void exponentiate(std::span<const double> exponents, double factor, std::span<double> results) {
  std::size_t i = 0;
  for (; i + 2 <= exponents.size(); i += 2)
    store(&results[i], exp_of(factor * load<Double2>(&exponents[i])));
  if (i < exponents.size()) results[i] = exp_of(Double2{factor * exponents[i], 0})[0];
}

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

}  // namespace featureboost
