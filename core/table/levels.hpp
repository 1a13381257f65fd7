#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace featureboost {

// A category or text column from distinct spellings, and each row's index among them or -1.
[[nodiscard]] Column level_column(std::string name, std::vector<std::string> spellings,
                                  std::vector<std::int32_t> codes);

}  // namespace featureboost
