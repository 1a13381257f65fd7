// A table of typed columns. It does not change once it is built.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "base/error.hpp"
#include "table/packed_numbers.hpp"
#include "table/packed_strings.hpp"
#include "table/spelling.hpp"

namespace featureboost {

// Dates are days since 1970-01-01. Text is ids and prose, which are not features by default.
enum class ColumnType { number, category, date, text };

constexpr std::array<std::string_view, 4> names_of(ColumnType /*any*/) {
  return {"number", "category", "date", "text"};
}

// Row numbers of a table, counted from 0.
using Rows = std::span<const std::uint32_t>;

class Column {
 public:
  // A number or date column. Values are finite, or NaN where missing.
  Column(std::string name, ColumnType type, const std::vector<double>& values);

  // A category or text column. A code is an index into the levels, or -1 where missing.
  // A category's levels are distinct, and sorted by spelling_key.
  Column(std::string name, ColumnType type, const std::vector<std::string>& levels,
         std::span<const std::int32_t> codes);

  // A column of any type, from closed values or codes that are NaN where missing.
  Column(std::string name, ColumnType type, PackedNumbers values, PackedStrings levels);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] ColumnType type() const { return type_; }
  [[nodiscard]] bool has_levels() const {
    return type_ == ColumnType::category || type_ == ColumnType::text;
  }

  // Unpacks them on first use. The two functions below do not, which suits text.
  [[nodiscard]] const std::vector<std::string>& levels() const;
  [[nodiscard]] std::size_t level_count() const { return levels_.size(); }
  [[nodiscard]] std::string_view level(std::size_t code) const { return levels_[code]; }

  [[nodiscard]] std::size_t missing_count() const { return values_.nan_count(); }

  // The value of each of these rows: its number, or its level's code. NaN where missing.
  [[nodiscard]] std::vector<double> gather(Rows rows) const { return values_.gather(rows); }
  void gather_ascending(Rows rows, double* out) const { values_.gather_ascending(rows, out); }

 private:
  std::string name_;
  ColumnType type_;
  PackedStrings levels_;
  mutable std::vector<std::string> unpacked_levels_;
  PackedNumbers values_;
};

struct Table {
  std::size_t row_count = 0;
  std::vector<Column> columns{};
  std::vector<Note> notes{};
  // For each column of a table read from text, the spellings that were read as missing.
  std::vector<std::vector<std::string>> missing_spellings{};

  [[nodiscard]] bool is_from_text() const { return !missing_spellings.empty(); }

  [[nodiscard]] std::vector<std::uint32_t> all_rows() const;

  // The column with exactly this name. Otherwise throws an Error that suggests the nearest name.
  // Its message starts with `purpose`, in which {} stands for the name: "Cannot boost {}".
  [[nodiscard]] const Column& column(std::string_view name, std::string_view purpose) const;
};

// Throws the Error of Table::column for a name that is not among these.
[[noreturn]] void refuse_column(std::string_view name, std::string_view purpose,
                                std::span<const std::string> names);

// The number that a cell holds in plain notation, if it holds one.
[[nodiscard]] std::optional<double> plain_number(std::string_view text, char decimal_mark = '.');

}  // namespace featureboost
