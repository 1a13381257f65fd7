#include "table/table.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/wording.hpp"

namespace featureboost {

std::string_view type_name(ColumnType type) {
  constexpr std::array names{"number", "category", "date", "text"};
  return names[static_cast<std::size_t>(type)];
}

Column::Column(std::string name, ColumnType type, std::vector<double> values)
    : name_(std::move(name)), type_(type), values_(std::move(values)) {}

Column::Column(std::string name, ColumnType type, std::vector<std::string> levels,
               std::span<const std::int32_t> codes)
    : name_(std::move(name)), type_(type), levels_(std::move(levels)) {
  values_.reserve(codes.size());
  for (const std::int32_t code : codes) values_.push_back(code < 0 ? NAN : double(code));
}

std::size_t Column::missing_count() const {
  return std::count_if(values_.begin(), values_.end(), [](double x) { return std::isnan(x); });
}

std::vector<double> Column::gather(Rows rows) const {
  std::vector<double> values(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) values[i] = values_[rows[i]];
  return values;
}

std::vector<std::uint32_t> Table::all_rows() const {
  std::vector<std::uint32_t> rows(row_count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

const Column& Table::column(std::string_view name, std::string_view purpose) const {
  for (const Column& candidate : columns) {
    if (candidate.name() == name) return candidate;
  }
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& candidate : columns) names.push_back(candidate.name());
  throw Error("unknown-column",
              fill("{}: there is no such column.{}",
                   {fill(purpose, {quote(name)}), suggestion(name, names)}),
              std::string(name));
}

std::string spelling_key(std::string_view text) {
  std::string key(text);
  key.erase(key.find_last_not_of(" \t") + 1).erase(0, key.find_first_not_of(" \t"));
  for (char& letter : key) letter = std::tolower(static_cast<unsigned char>(letter));
  return key;
}

std::optional<double> plain_number(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace featureboost
