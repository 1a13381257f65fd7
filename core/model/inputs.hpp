#pragma once

#include <functional>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace featureboost {

// The values of one input for some rows: numbers, or indices into the input's own levels. A missing
// value is NaN, and a level that the input lacks is one past its last.
using InputReader = std::function<std::vector<double>(std::size_t input, Rows rows)>;

// Finds each input among the table's columns, whatever their order or letter case, and each level
// among its column's. The table must outlive the reader. Throws Error if a column is absent or
// holds the wrong kind of value.
[[nodiscard]] InputReader match_inputs(std::span<const Input> inputs, const Table& table);

}  // namespace featureboost
