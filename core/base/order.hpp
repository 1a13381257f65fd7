// Positions in a list, put in order of their values.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace featureboost {

using Positions = std::vector<std::uint32_t>;

// 0, 1, 2 and so on.
[[nodiscard]] Positions first_positions(std::size_t count);

// Ties keep their order, and NaN counts as the greatest.
[[nodiscard]] Positions ascending(std::span<const double> values);
[[nodiscard]] Positions descending(std::span<const double> values);

// Calls visit(first, end) for each run of equal keys among key(0) to key(size - 1).
void for_each_tie(std::size_t size, auto&& key, auto&& visit) {
  for (std::size_t first = 0, end = 1; first < size; first = end++) {
    while (end < size && key(end) == key(first)) ++end;
    visit(first, end);
  }
}

// Up to `count` ascending ranges of about equal size. Equal values share one, and each has its own
// if there are enough. NaN is in none.
[[nodiscard]] std::vector<Positions> equal_ranges(std::span<const double> values,
                                                  std::size_t count);

// One seeded position from each of `count` equal stretches of a list, or all if it is no longer.
[[nodiscard]] Positions spread_positions(std::size_t size, std::size_t count);

template <class T>
[[nodiscard]] std::vector<T> take(const std::vector<T>& items, const Positions& positions) {
  std::vector<T> taken(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) taken[i] = items[positions[i]];
  return taken;
}

}  // namespace featureboost
