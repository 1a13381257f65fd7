#pragma once

#include <cstddef>

namespace featureboost {

// A dot product as if summed in twice the precision: the rounding error of every product (Dekker)
// and of every sum (Knuth) is found exactly, and added at the end.
inline double accurate_dot(const double* a, const double* b, std::size_t size) {
  const auto upper_half = [](double x) {
    const double spread = (0x1p27 + 1) * x;
    const double excess = spread - x;
    return spread - excess;
  };
  double sum = 0;
  double errors = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const double a_high = upper_half(a[i]);
    const double b_high = upper_half(b[i]);
    const double a_low = a[i] - a_high;
    const double b_low = b[i] - b_high;
    const double product = a[i] * b[i];
    const double next = sum + product;
    const double added = next - sum;
    errors += (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low) +
              ((sum - (next - added)) + (product - added));
    sum = next;
  }
  return sum + errors;
}

}  // namespace featureboost
