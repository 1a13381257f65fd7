#include "trees/lineup.hpp"

#include <algorithm>
#include <numeric>

#include "base/lanes.hpp"
#include "trees/leaf_rule.hpp"

namespace featureboost {
namespace {

// Ordered as the steps are, to 16 bits, and then as the bins are.
std::int32_t sort_key(float step, std::size_t bin) {
  const auto bits = __builtin_bit_cast(std::int32_t, step);
  return ((bits ^ ((bits >> 31) & INT32_MAX)) & ~255) | static_cast<std::int32_t>(bin);
}

}  // namespace

Lineup line_up(const BinnedFeature& feature, const Cell* cells, Cell total, double l2) {
  Lineup lineup;
  if (!feature.is_category()) {
    lineup.size = feature.bin_count - 1;
    std::iota(lineup.bins.begin(), lineup.bins.end(), 1);
    return lineup;
  }
  const auto step_of = [l2](Cell cell) {
    return newton_step(gradient_of(cell), hessian_of(cell), l2);
  };
  const double centre = step_of(total);
  std::array<std::int32_t, most_bins + 8> keys;
  std::size_t size = 0;
  for (std::size_t bin = 1; bin < feature.level_bins_end(); ++bin) {
    keys[size] = sort_key(static_cast<float>(step_of(cells[bin]) - centre), bin);
    size += cells[bin] != 0 ? 1 : 0;
  }
  // For so few keys, counting the smaller ones without a branch is quicker than sorting.
  std::fill_n(keys.begin() + size, 8, INT32_MAX);
  for (std::size_t first = 0; first < size; first += 8) {
    const std::array own{load<Int4>(&keys[first]), load<Int4>(&keys[first + 4])};
    std::array<Int4, 2> places{};
    for (std::size_t other = 0; other < size; ++other) {
      places[0] -= own[0] > keys[other];
      places[1] -= own[1] > keys[other];
    }
    for (std::size_t i = 0; i < 8; ++i)
      lineup.bins[places[i / 4][i % 4]] = static_cast<std::uint8_t>(keys[first + i]);
  }
  lineup.size = size;
  return lineup;
}

}  // namespace featureboost
