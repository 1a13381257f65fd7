#include "base/order.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.hpp"

namespace featureboost {
namespace {

struct Keyed {
  double key;
  std::uint32_t position;
};

Positions sorted(std::span<const double> values, double sign) {
  std::vector<Keyed> items(values.size());
  for (std::uint32_t i = 0; i < items.size(); ++i)
    items[i] = {sign * (std::isnan(values[i]) ? INFINITY : values[i]), i};
  std::sort(items.begin(), items.end(), [](const Keyed& a, const Keyed& b) {
    return a.key != b.key ? a.key < b.key : a.position < b.position;
  });
  Positions order(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) order[i] = items[i].position;
  return order;
}

}  // namespace

Positions first_positions(std::size_t count) {
  Positions positions(count);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

Positions ascending(std::span<const double> values) { return sorted(values, 1); }
Positions descending(std::span<const double> values) { return sorted(values, -1); }

std::vector<Positions> equal_ranges(std::span<const double> values, std::size_t count) {
  Positions order = ascending(values);
  std::erase_if(order, [&](std::uint32_t position) { return std::isnan(values[position]); });
  const auto value_at = [&](std::size_t i) { return values[order[i]]; };
  std::size_t distinct = 0;
  for_each_tie(order.size(), value_at, [&](std::size_t, std::size_t) { ++distinct; });
  std::vector<Positions> ranges;
  std::size_t last = 0;
  for_each_tie(order.size(), value_at, [&](std::size_t first, std::size_t end) {
    const std::size_t range =
        distinct <= count ? first : (first + end - 1.0) / 2 * count / order.size();
    if (first == 0 || range != last) ranges.emplace_back();
    last = range;
    for (std::size_t i = first; i < end; ++i) ranges.back().push_back(order[i]);
  });
  return ranges;
}

Positions spread_positions(std::size_t size, std::size_t count) {
  Positions positions(std::min(size, count));
  const auto start = [&](std::uint64_t stretch) { return stretch * size / positions.size(); };
  Random random(0);
  for (std::size_t i = 0; i < positions.size(); ++i)
    positions[i] = start(i) + random.below(start(i + 1) - start(i));
  return positions;
}

}  // namespace featureboost
