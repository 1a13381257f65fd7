// Chooses rows to hold out. Each function marks the held rows, keeps every group whole, and leaves
// at least one row or group on each side. Each throws Error if there are too few for that.

#pragma once

#include <cstdint>
#include <vector>

#include "problem/sample.hpp"

namespace featureboost {

// A seeded share of the rows. Without groups, each class gives its share and keeps a row.
[[nodiscard]] std::vector<bool> hold_at_random(const Labels& labels, double share,
                                               std::uint32_t seed);

// The rows that come last by a number or date column. A group is as late as its latest row.
// Throws Error if a row has no value there.
[[nodiscard]] std::vector<bool> hold_last(const Sample& sample, double share, const Column& order);

}  // namespace featureboost
