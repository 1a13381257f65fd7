// 128-bit vectors. Clang compiles the same code to WebAssembly SIMD and to native instructions.

#pragma once

#include <cstdint>
#include <cstring>

namespace featureboost {

using Double2 = double __attribute__((vector_size(16)));
using Float4 = float __attribute__((vector_size(16)));
using Bytes16 = std::int8_t __attribute__((vector_size(16)));
using Short8 = std::int16_t __attribute__((vector_size(16)));
using Int4 = std::int32_t __attribute__((vector_size(16)));
using Long2 = std::uint64_t __attribute__((vector_size(16)));

// Adding this to a double leaves the nearest integer in its low bits.
inline constexpr double rounder = 0x1.8p52;

[[nodiscard]] inline double sum_of(Double2 two) { return two[0] + two[1]; }

// The table's byte at each index, or 0 where there is none.
[[nodiscard]] inline Bytes16 look_up(Bytes16 table, Bytes16 indices) {
#ifdef __wasm_simd128__
  return __builtin_wasm_swizzle_i8x16(table, indices);
#else
  return __builtin_shufflevector(table, indices) & ((indices & ~15) == 0);
#endif
}

template <class Vector>
[[nodiscard]] Vector load(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

}  // namespace featureboost
