#pragma once

#include <cmath>

namespace featureboost {

// The nearest multiple of a power of two that is this many bits below `size`.
[[nodiscard]] inline double round_to_bits(double value, double size, int bits) {
  const double grain = std::ldexp(1, std::ilogb(size) - bits);
  return std::round(value / grain) * grain;
}

}  // namespace featureboost
