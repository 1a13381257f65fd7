// A gradient and a hessian as the two 32-bit fixed-point halves of one integer. Adding a row to a
// histogram is then one addition, subtraction is exact, and sums do not depend on their order.

#pragma once

#include <cstdint>
#include <span>

namespace featureboost {

using Cell = std::uint64_t;

[[nodiscard]] inline std::int32_t gradient_of(Cell cell) {
  return static_cast<std::int32_t>(cell >> 32);
}
[[nodiscard]] inline std::int32_t hessian_of(Cell cell) { return static_cast<std::int32_t>(cell); }

// Fixed-point units in one real unit.
struct Scales {
  double gradient = 1;
  double hessian = 1;

  [[nodiscard]] double real_gain(double gain) const {
    return gain * (hessian / gradient / gradient);
  }
};

// Packs each row. The scales come from the sums of |g| and h, so that no sum can overflow, with
// room left to add l2 twice. No hessian is rounded to 0: a cell is 0 only if it holds no row.
[[nodiscard]] Scales pack(std::span<const double> gradients, std::span<const double> hessians,
                          double l2, std::span<Cell> cells);

// The sum of the squared gradients over the sum of the hessians.
[[nodiscard]] double noise_of(std::span<const Cell> cells);

}  // namespace featureboost
