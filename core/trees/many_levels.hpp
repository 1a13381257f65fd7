// Keeps a category of very many levels from winning splits by luck.
//
// The best way to part k levels gains about 2 k / pi times the gradients' noise when they have no
// effect at all, which would beat most real splits. So such a split competes with a handicap. One
// level set against the rest has no such luck, and is tried without it.

#pragma once

#include <cstdint>

#include "trees/bins.hpp"
#include "trees/cells.hpp"

namespace featureboost {

// A level that has a boost.
struct BoostedBin {
  std::size_t feature;  // Of the problem.
  std::uint8_t bin;
};

[[nodiscard]] inline bool has_many_levels(const BinnedFeature& feature) {
  return feature.is_category() && feature.bin_count > 33;
}

// These two are in units of the noise: the sum of g^2 over the sum of h.
[[nodiscard]] double handicap_for(std::size_t levels_in_node);

// About what the luckiest of a node's other splits gains. A boosted level is given as much, or its
// few rows would never be worth a split, and the boost would not arrive.
inline constexpr double head_start = 10;

// What a category's histogram in a node shows without sorting it.
struct LevelSurvey {
  std::size_t levels = 0;   // That the node has, without the missing bin and the pool.
  double worth_apart = 0;   // With a leaf for every bin. No two children are worth more.
  std::uint8_t oddest = 0;  // The level that stands out most from the node.
};

[[nodiscard]] LevelSurvey survey_levels(const BinnedFeature& feature, const Cell* cells,
                                        Cell total);

}  // namespace featureboost
