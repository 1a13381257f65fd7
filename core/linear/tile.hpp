// The inner loop of Gram matrices and of Cholesky's method: eight dot products at once, which just
// fill the registers.

#pragma once

#include <array>
#include <cstddef>

#include "base/lanes.hpp"

namespace featureboost {

inline constexpr int tile_height = 4;
inline constexpr int tile_width = 2;

// By columns.
using Tile = std::array<std::array<Double2, tile_height / 2>, tile_width>;

inline Double2 multiply_lanes(Double2 a, Double2 b) { return a * b; }

// Adds neighbouring products.
inline Int4 multiply_lanes(Short8 a, Short8 b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  return Int4{a[0] * b[0], a[2] * b[2], a[4] * b[4], a[6] * b[6]} +
         Int4{a[1] * b[1], a[3] * b[3], a[5] * b[5], a[7] * b[7]};
#endif
}

// The total of each one's lanes.
inline std::array<Double2, 2> totals_of(const std::array<Double2, 4>& four) {
  const auto two = [](Double2 a, Double2 b) { return Double2{a[0], b[0]} + Double2{a[1], b[1]}; };
  return {two(four[0], four[1]), two(four[2], four[3])};
}

inline std::array<Double2, 2> totals_of(const std::array<Int4, 4>& four) {
  const auto halve = [](Int4 a, Int4 b) {
    return __builtin_shufflevector(a, b, 0, 4, 1, 5) + __builtin_shufflevector(a, b, 2, 6, 3, 7);
  };
  const auto two = [&](Int4 a, Int4 b) {
    const Int4 halves = halve(a, b);
    const Int4 both = halves + __builtin_shufflevector(halves, halves, 2, 3, 2, 3);
    return __builtin_convertvector(__builtin_shufflevector(both, both, 0, 1), Double2);
  };
  return {two(four[0], four[1]), two(four[2], four[3])};
}

// The dot products of four columns from `left` with two from `right`. The stride between columns
// and their length are counted in vectors.
template <class Lanes>
[[gnu::always_inline]] inline Tile tile_of_dots(const Lanes* left, const Lanes* right,
                                                std::size_t stride, std::size_t length) {
  std::array<std::array<decltype(multiply_lanes(*left, *right)), tile_height>, tile_width> sums{};
#pragma clang loop unroll(disable)
  for (const Lanes* const end = left + length; left != end; ++left, ++right) {
    for (int j = 0; j < tile_width; ++j) {
      for (int i = 0; i < tile_height; ++i)
        sums[j][i] += multiply_lanes(left[i * stride], right[j * stride]);
    }
  }
  return {totals_of(sums[0]), totals_of(sums[1])};
}

}  // namespace featureboost
