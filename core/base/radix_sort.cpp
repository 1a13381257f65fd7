#include "base/radix_sort.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

namespace featureboost {

void radix_sort(std::vector<double>& values) {
  if (values.empty()) return;
  std::vector<std::uint64_t> keys(values.size());
  std::vector<std::uint64_t> sorted(values.size());
  std::memcpy(keys.data(), values.data(), values.size() * sizeof(double));

  // Flipping the sign bit, and every bit of a negative number, gives integers in the same order.
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  std::array<std::array<std::uint32_t, 256>, 8> counts{};
  for (std::uint64_t& key : keys) {
    key ^= sign | -(key >> 63);
    for (std::size_t digit = 0; digit < counts.size(); ++digit)
      ++counts[digit][(key >> (8 * digit)) & 255];
  }
  for (std::size_t digit = 0; digit < counts.size(); ++digit) {
    const auto byte_of = [digit](const std::uint64_t& key) {
      return static_cast<std::uint8_t>(key >> (8 * digit));
    };
    std::array<std::uint32_t, 256>& places = counts[digit];
    if (places[byte_of(keys[0])] == keys.size()) continue;
    std::uint32_t place = 0;
    for (std::uint32_t& count : places) place += std::exchange(count, place);
    std::uint64_t* target = sorted.data();
    for (const std::uint64_t key : keys) target[places[byte_of(key)]++] = key;
    keys.swap(sorted);
  }
  for (std::uint64_t& key : keys) key ^= sign | ((key >> 63) - 1);
  std::memcpy(values.data(), keys.data(), values.size() * sizeof(double));
}

}  // namespace featureboost
