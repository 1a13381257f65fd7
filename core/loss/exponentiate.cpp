#include "loss/exponentiate.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

// exp(x) = 2^k exp(r) with |r| <= ln(2) / 2, where Padé's [6/6] approximant is good to the last bit
// or two. Eigen's exp needs instructions that WebAssembly lacks, and is several times slower there.
struct Exp {
  Double2 limit = in_register(largest_exponent);
  Double2 floor = in_register(-largest_exponent);
  Double2 per_ln2 = in_register(M_LOG2E);
  Double2 round = in_register(rounder);
  // ln(2) in two parts, the first short enough for its product with k to be exact.
  std::array<Double2, 2> ln2{in_register(0x1.62e42feep-1), in_register(0x1.a39ef35793c76p-33)};
  std::array<Double2, 6> pade{in_register(665280), in_register(332640), in_register(75600),
                              in_register(10080),  in_register(840),    in_register(42)};

  [[gnu::always_inline]] Double2 operator()(Double2 x) const {
    x = limit < x ? limit : x;
    x = x < floor ? floor : x;
    const Double2 shifted = x * per_ln2 + round;
    const Double2 k = shifted - round;
    const Double2 r = x - k * ln2[0] - k * ln2[1];
    const Double2 square = r * r;
    const Double2 even = pade[0] + square * (pade[2] + square * (pade[4] + square));
    const Double2 odd = r * (pade[1] + square * (pade[3] + square * pade[5]));
    const Double2 fraction = (even + odd) / (even - odd);
    return __builtin_bit_cast(
        Double2, __builtin_bit_cast(Long2, fraction) + (__builtin_bit_cast(Long2, shifted) << 52));
  }
};

}  // namespace

void exponentiate(std::span<const double> exponents, double factor, std::span<double> results) {
  const Exp exp_of;
  std::size_t i = 0;
  for (; i + 2 <= exponents.size(); i += 2)
    store(&results[i], exp_of(factor * load<Double2>(&exponents[i])));
  if (i < exponents.size()) results[i] = exp_of(Double2{factor * exponents[i], 0})[0];
}

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

}  // namespace featureboost
