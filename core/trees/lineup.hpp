// A feature's bins in the order that a split cuts: a number's as they are, and a category's
// occupied ones by the value that they would take as a leaf.

#pragma once

#include <array>
#include <cstdint>

#include "trees/bins.hpp"
#include "trees/cells.hpp"

namespace featureboost {

struct Lineup {
  std::array<std::uint8_t, most_bins> bins;
  std::size_t size = 0;
};

// `cells` is the feature's histogram in a node, and `total` their sum.
[[nodiscard]] Lineup line_up(const BinnedFeature& feature, const Cell* cells, Cell total,
                             double l2);

}  // namespace featureboost
