// Rows of a table with what is to be learned from them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "table/table.hpp"

namespace featureboost {

struct Labels {
  std::vector<double> y;              // A number; 0 or 1 for two classes; else a class's index.
  std::vector<double> weights;        // 1 where the user gave none.
  std::vector<std::uint32_t> groups;  // Each row's group. Empty without a group column.
  std::size_t class_count = 0;        // Values that y takes, if it is a class. Else 0.

  // Above two classes there is a score for each, and scores are stored one class after another.
  std::size_t outputs = 1;
  std::size_t boosted_output = 0;

  [[nodiscard]] std::size_t size() const { return y.size(); }

  // The weighted mean of one value for each row, over the rows at these positions.
  [[nodiscard]] double mean(const std::vector<double>& values, Rows positions) const;

  // Positions of the rows in each group that has any. Without a group column, all are in one.
  [[nodiscard]] std::vector<std::vector<std::uint32_t>> group_members() const;
};

struct Sample {
  std::vector<std::uint32_t> rows;  // Of the table, ascending.
  Labels labels;

  // The rows whose mark equals `wanted`.
  [[nodiscard]] Sample subset(const std::vector<bool>& marks, bool wanted) const;
};

}  // namespace featureboost
