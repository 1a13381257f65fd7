#pragma once

#include <cstddef>
#include <cstdint>

namespace featureboost {

// A slot in a table of 2 to the power of `bits`, by Fibonacci hashing.
[[nodiscard]] inline std::size_t hash_of(double value, int bits) {
  return (__builtin_bit_cast(std::uint64_t, value) * 0x9E3779B97F4A7C15) >> (64 - bits);
}

}  // namespace featureboost
