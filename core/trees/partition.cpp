#include "trees/partition.hpp"

#include <algorithm>
#include <array>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

// For each choice among four rows, the bytes that bring the chosen ones to the front.
constexpr auto packings = [] {
  std::array<std::array<std::int8_t, 16>, 16> table{};
  for (int chosen = 0; chosen < 16; ++chosen) {
    int next = 0;
    for (int byte = 0; byte < 16; ++byte) {
      if ((chosen >> (byte / 4)) & 1) table[chosen][next++] = static_cast<std::int8_t>(byte);
    }
  }
  return table;
}();

Bytes16 pack_chosen(Bytes16 four, unsigned chosen) {
  return look_up(four, load<Bytes16>(&packings[chosen]));
}

}  // namespace

// Rows are written to both sides, which is quicker than a branch that cannot be predicted.
std::size_t partition(std::span<std::uint32_t> rows, const std::uint8_t* bins,
                      const std::uint8_t* goes_right, std::uint32_t* spare) {
  std::uint32_t* left = rows.data();
  std::uint32_t* right = spare;
  const std::uint32_t* next = rows.data();
  const auto side = [&](std::size_t i) -> unsigned { return goes_right[bins[next[i]]]; };
  for (std::size_t fours = rows.size() / 4; fours > 0; --fours, next += 4) {
    const unsigned sides = side(0) | side(1) << 1 | side(2) << 2 | side(3) << 3;
    const auto four = load<Bytes16>(next);
    store(left, pack_chosen(four, sides ^ 15));
    store(right, pack_chosen(four, sides));
    const int count = __builtin_popcount(sides);
    left += 4 - count;
    right += count;
  }
  for (; next != rows.data() + rows.size(); ++next) {
    std::uint32_t*& end = side(0) == 0 ? left : right;
    *end++ = *next;
  }
  std::copy(spare, right, left);
  return left - rows.data();
}

std::size_t assign_leaves(Rows rows, const std::uint8_t* bins, const std::uint8_t* goes_right,
                          std::uint32_t left, std::uint32_t* leaf_of) {
  std::size_t right_count = 0;
#pragma clang loop vectorize(disable) unroll_count(4)
  for (const std::uint32_t row : rows) {
    const std::uint32_t side = goes_right[bins[row]];
    leaf_of[row] = left + side;
    right_count += side;
  }
  return right_count;
}

}  // namespace featureboost
