// Dates as people and spreadsheets write them.

#pragma once

#include <optional>
#include <string_view>

#include "table/csv/cell.hpp"

namespace featureboost {

// Days since 1970-01-01, with the day first and with the month first. Reads trimmed text such as
// 2020-12-31, 2020-12, 31/12/2020, 12/31/20, 31.12.2020, 31 Dec 2020, Dec 31, 2020 or Dec 2020, and
// after it a time such as 18:30, 6:30:15 PM or T18:30:15.5+02:00. A time with no zone is UTC. Years
// of two digits run from 1969 to 2068.
[[nodiscard]] std::optional<Readings> date_cell(std::string_view text);

}  // namespace featureboost
