#include "trees/cells.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

constexpr double capacity = 0x1p30;

Long2 pack_two(Double2 gradients, Double2 hessians, const Scales& scales) {
  const Int4 g = __builtin_bit_cast(Int4, gradients * scales.gradient + rounder);
  const Int4 h = __builtin_bit_cast(Int4, hessians * scales.hessian + rounder);
  const Int4 both = __builtin_shufflevector(h, g, 0, 4, 2, 6);
  const Int4 least{1, INT32_MIN, 1, INT32_MIN};
  return __builtin_bit_cast(Long2, both > least ? both : least);
}

}  // namespace

Scales pack(std::span<const double> gradients, std::span<const double> hessians, double l2,
            std::span<Cell> cells) {
  using Array = Eigen::Map<const Eigen::ArrayXd>;
  constexpr double tiny = 1e-200;
  const double gradient_size =
      std::max(Array(gradients.data(), gradients.size()).abs().sum(), tiny);
  const double hessian_size =
      std::max(Array(hessians.data(), hessians.size()).sum() + 2 * l2, tiny);
  // A power of two keeps whole-number hessians exact, so that row counts compare exactly.
  const Scales scales{capacity / gradient_size,
                      std::ldexp(1.0, std::ilogb(capacity / hessian_size))};

  std::size_t row = 0;
  for (; row + 2 <= cells.size(); row += 2) {
    store(&cells[row],
          pack_two(load<Double2>(&gradients[row]), load<Double2>(&hessians[row]), scales));
  }
  if (row < cells.size())
    cells[row] = pack_two(Double2{gradients[row], 0}, Double2{hessians[row], 0}, scales)[0];
  return scales;
}

double noise_of(std::span<const Cell> cells) {
  std::int64_t squares = 0;
  Cell total = 0;
  for (const Cell cell : cells) {
    squares += std::int64_t{gradient_of(cell)} * gradient_of(cell);
    total += cell;
  }
  return static_cast<double>(squares) / hessian_of(total);
}

}  // namespace featureboost
