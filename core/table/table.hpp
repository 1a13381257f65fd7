// A table of typed columns. It does not change once it is built.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace featureboost {

// Dates are days since 1970-01-01. Text is ids and prose, which are not features by default.
enum class ColumnType { number, category, date, text };

[[nodiscard]] std::string_view type_name(ColumnType type);

// Row numbers of a table, counted from 0.
using Rows = std::span<const std::uint32_t>;

class Column {
 public:
  // A number or date column. Values are finite, or NaN where missing.
  Column(std::string name, ColumnType type, std::vector<double> values);

  // A category or text column. A code is an index into the levels, or -1 where missing.
  // A category's levels are distinct and sorted.
  Column(std::string name, ColumnType type, std::vector<std::string> levels,
         std::span<const std::int32_t> codes);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] ColumnType type() const { return type_; }
  [[nodiscard]] bool has_levels() const {
    return type_ == ColumnType::category || type_ == ColumnType::text;
  }
  [[nodiscard]] const std::vector<std::string>& levels() const { return levels_; }
  [[nodiscard]] std::size_t missing_count() const;

  // The value of each of these rows: its number, or its level's code. NaN where missing.
  [[nodiscard]] std::vector<double> gather(Rows rows) const;

 private:
  std::string name_;
  ColumnType type_;
  std::vector<std::string> levels_;
  std::vector<double> values_;
};

struct Table {
  std::size_t row_count = 0;
  std::vector<Column> columns{};
  std::vector<Note> notes{};

  [[nodiscard]] std::vector<std::uint32_t> all_rows() const;

  // The column with exactly this name. Otherwise throws an Error that suggests the nearest name.
  // Its message starts with `purpose`, in which {} stands for the name: "Cannot boost {}".
  [[nodiscard]] const Column& column(std::string_view name, std::string_view purpose) const;
};

// Two spellings with the same key are one level of a category, or one name when scoring a file.
[[nodiscard]] std::string spelling_key(std::string_view text);

// The number that a cell holds in plain notation, if it holds one.
[[nodiscard]] std::optional<double> plain_number(std::string_view text);

}  // namespace featureboost
