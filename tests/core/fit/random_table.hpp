#pragma once

#include <cmath>
#include <memory>
#include <string>

#include "base/random.hpp"
#include "table/table.hpp"

namespace featureboost {

// Numbers `u` and `v`, a category `k`, a group `q`, a weight `w`, and the targets `y` and `class`.
// Scales, ties and missing cells vary from one call to the next.
inline std::shared_ptr<Table> random_table(Random& random, std::size_t rows) {
  const auto numbers = [&](std::uint32_t distinct, double scale, double missing) {
    std::vector<double> values(rows);
    for (double& value : values)
      value = random.fraction() < missing ? NAN : scale * random.below(distinct);
    return values;
  };
  const auto category = [&](const char* name, std::uint32_t count) {
    std::vector<std::string> levels;
    levels.reserve(count);
    for (std::uint32_t level = 0; level < count; ++level) levels.emplace_back(1, 'a' + level);
    std::vector<std::int32_t> codes(rows);
    for (std::int32_t& code : codes)
      code = random.below(9) == 0 ? -1 : static_cast<std::int32_t>(random.below(count));
    return Column(name, ColumnType::category, levels, codes);
  };
  const auto any_scale = [&] { return std::pow(10.0, 6.0 * random.below(5) - 12); };
  auto table = std::make_shared<Table>();
  table->row_count = rows;
  table->columns = {
      {"u", ColumnType::number, numbers(2 + random.below(400), 1, 0.1 * random.below(3))},
      {"v", ColumnType::number, numbers(1 + random.below(4), any_scale(), 0.1 * random.below(3))},
      category("k", 1 + random.below(6)),
      {"q", ColumnType::number, numbers(1 + random.below(8), 1, 0)},
      {"w", ColumnType::number, numbers(5, any_scale(), 0)},
      {"y", ColumnType::number, numbers(2 + random.below(30), any_scale(), 0.05)},
      category("class", 2 + random.below(3))};
  return table;
}

}  // namespace featureboost
