// Turns a column of strings into a category or text.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace featureboost {

struct SpelledColumn {
  std::string name;
  PackedNumbers codes;                   // Each row's index among the spellings, or NaN. Closed.
  PackedStrings spellings{};             // Distinct, and each is in some row.
  std::vector<std::uint32_t> missing{};  // The spellings that mean a missing value.
};

// Without a type, the column is text if its cells seldom repeat or read like prose. A category
// joins spellings that have the same key under the commonest of them, with a note.
[[nodiscard]] Column level_column(SpelledColumn column, std::optional<ColumnType> type,
                                  std::vector<Note>& notes);

}  // namespace featureboost
