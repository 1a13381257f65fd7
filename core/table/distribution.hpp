// What a preview shows of a column's values, leaving out those that are missing.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/order.hpp"
#include "table/table.hpp"

namespace featureboost {

// Bars of equal width from min to max. Whole numbers in a short range get a bar each.
// A column with no values has no bars, and zero for the rest.
struct NumberBars {
  std::uint32_t distinct = 0;  // Stops at 1,000.
  double min = 0;
  double max = 0;
  double mean = 0;
  std::vector<std::uint32_t> counts{};
};

struct LevelCount {
  std::string level;
  std::uint32_t count = 0;
};

[[nodiscard]] NumberBars histogram(const Column& column, Rows rows);

// Up to `most` of the codes that occur, the commonest first, and the lowest first among equals.
[[nodiscard]] Positions commonest_codes(std::span<const double> codes, std::size_t level_count,
                                        std::size_t most);

// Up to twenty levels, the commonest first.
[[nodiscard]] std::vector<LevelCount> commonest_levels(const Column& column, Rows rows);

}  // namespace featureboost
