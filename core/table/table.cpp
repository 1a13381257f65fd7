#include "table/table.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <cmath>
#include <utility>

#include "base/order.hpp"
#include "base/wording.hpp"

namespace featureboost {

Column::Column(std::string name, ColumnType type, const std::vector<double>& values)
    : Column(std::move(name), type, PackedNumbers(values), {}) {}

Column::Column(std::string name, ColumnType type, const std::vector<std::string>& levels,
               std::span<const std::int32_t> codes)
    : Column(std::move(name), type, PackedNumbers(), {}) {
  for (const std::string& level : levels) levels_.push_back(level);
  for (const std::int32_t code : codes) values_.push_back(code < 0 ? NAN : double(code));
  values_.close();
}

Column::Column(std::string name, ColumnType type, PackedNumbers values, PackedStrings levels)
    : name_(std::move(name)), type_(type), levels_(std::move(levels)), values_(std::move(values)) {}

const std::vector<std::string>& Column::levels() const {
  while (unpacked_levels_.size() < levels_.size()) {
    unpacked_levels_.emplace_back(levels_[unpacked_levels_.size()]);
  }
  return unpacked_levels_;
}

std::vector<std::uint32_t> Table::all_rows() const { return first_positions(row_count); }

const Column& Table::column(std::string_view name, std::string_view purpose) const {
  for (const Column& candidate : columns) {
    if (candidate.name() == name) return candidate;
  }
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& candidate : columns) names.push_back(candidate.name());
  refuse_column(name, purpose, names);
}

void refuse_column(std::string_view name, std::string_view purpose,
                   std::span<const std::string> names) {
  throw Error("unknown-column",
              fill("{}: there is no such column.{}",
                   {fill(purpose, {quote(name)}), suggestion(name, names)}),
              std::string(name));
}

std::optional<double> plain_number(std::string_view text, char decimal_mark) {
  double value = 0;
  const char* const first = text.data();
  const char* const end = first + text.size();
  const fast_float::parse_options options(fast_float::chars_format::general, decimal_mark);
  const auto [stop, error] = fast_float::from_chars_advanced(first, end, value, options);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace featureboost
