// Numbers as people and spreadsheets write them.

#pragma once

#include <optional>
#include <string_view>

#include "table/csv/cell.hpp"

namespace featureboost {

// Reads trimmed text such as 1.5e3, 1,234.50, 1.234,50, 1 234, -$12, 12%, (5) or 12 kg. The unit
// does not scale the value: 12% is 12.
[[nodiscard]] std::optional<Cell> number_cell(std::string_view text);

[[nodiscard]] bool is_currency(std::string_view unit);

// Whether the unit is one that no word would pass for: none, a currency or a percent sign.
[[nodiscard]] bool is_symbol(std::string_view unit);

}  // namespace featureboost
