#pragma once

#include <cstddef>

#include "base/lanes.hpp"

namespace featureboost {

// A sum of products as if in twice the precision: the rounding error of every product (Dekker) and
// of every sum (Knuth) is found exactly, and added at the end.
class AccurateSum {
 public:
  // An odd number of values must be followed by a 0.
  void add_products(const double* left, const double* right, std::size_t size) {
    for (std::size_t i = 0; i < size; i += 2)
      add(load<Double2>(left + i), load<Double2>(right + i));
  }

  // Where the halves cancel, their sum is exact.
  [[nodiscard]] double total() const { return sum_of(sum_) + sum_of(errors_); }

 private:
  static Double2 upper_half(Double2 x) {
    const Double2 spread = (0x1p27 + 1) * x;
    const Double2 excess = spread - x;
    return spread - excess;
  }

  void add(Double2 a, Double2 b) {
    const Double2 a_high = upper_half(a);
    const Double2 b_high = upper_half(b);
    const Double2 a_low = a - a_high;
    const Double2 b_low = b - b_high;
    const Double2 product = a * b;
    const Double2 next = sum_ + product;
    const Double2 added = next - sum_;
    errors_ += (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low) +
               ((sum_ - (next - added)) + (product - added));
    sum_ = next;
  }

  Double2 sum_{};
  Double2 errors_{};
};

}  // namespace featureboost
