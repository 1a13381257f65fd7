#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "table/table.hpp"

namespace featureboost {

// Numbers and dates can each be written in two ways that clash: 1,234 and 01/02/2020 fit both.
enum Convention : std::uint8_t {
  decimal_point = 0,
  decimal_comma = 1,
  day_first = 0,
  month_first = 1,
};

struct NamedType {
  std::string column;
  ColumnType type;
};

// Whatever is unset is worked out from the file.
struct CsvOptions {
  std::optional<char> delimiter{};
  std::optional<Convention> decimal{};
  std::optional<Convention> date_order{};
  std::optional<bool> header{};
  std::optional<std::size_t> skip_lines{};
  std::vector<std::string> missing{};  // Further spellings of a missing value, trimmed.
  std::vector<NamedType> types{};
};

// From the options as the API spells them. Throws an Error that names a bad or unknown one.
[[nodiscard]] CsvOptions csv_options(const Value& given);

// As the API spells them.
[[nodiscard]] std::string decimal_name(Convention decimal);
[[nodiscard]] std::string date_order_name(Convention date_order);

}  // namespace featureboost
