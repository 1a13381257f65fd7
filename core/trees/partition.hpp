// Sends a node's rows to its children. `goes_right` says which way each bin goes.

#pragma once

#include <cstdint>
#include <span>

#include "table/table.hpp"

namespace featureboost {

// Moves the rows that go left to the front, keeping both sides in order. Returns their number.
// `spare` must have room for all the rows.
std::size_t partition(std::span<std::uint32_t> rows, const std::uint8_t* bins,
                      const std::uint8_t* goes_right, std::uint32_t* spare);

// Records each row's leaf, `left` or the next, without moving them. Returns how many go right.
std::size_t assign_leaves(Rows rows, const std::uint8_t* bins, const std::uint8_t* goes_right,
                          std::uint32_t left, std::uint32_t* leaf_of);

}  // namespace featureboost
