// Builds a table from JavaScript's arrays, a column at a time.

#include <emscripten/bind.h>

#include <memory>

#include "base/wording.hpp"
#include "outcome.hpp"
#include "table/levels.hpp"
#include "table/limits.hpp"

namespace featureboost {
namespace {

Js start_table(double rows, double columns) {
  return outcome([&] {
    check_table_size(rows, columns);
    return Js(std::make_shared<Table>(Table{.row_count = static_cast<std::size_t>(rows)}));
  });
}

Js add_numbers(Table& table, const std::string& name, const Js& numbers) {
  return outcome([&] {
    const auto values = from_js<std::vector<double>>(numbers, "values");
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (!std::isinf(values[row])) continue;
      throw Error("bad-value",
                  fill("Column {} is infinite at index {}. Use null or NaN for a missing value.",
                       {quote(name), count_text(row)}),
                  name);
    }
    table.columns.emplace_back(name, ColumnType::number, values);
    return Js::undefined();
  });
}

Js add_levels(Table& table, const std::string& name, const Js& spellings, const Js& codes) {
  return outcome([&] {
    SpelledColumn column{.name = name,
                         .codes = PackedNumbers(from_js<std::vector<double>>(codes, "codes"))};
    for (const std::string& spelling : from_js<std::vector<std::string>>(spellings, "spellings")) {
      if (trim(spelling).empty()) column.missing.push_back(column.spellings.size());
      column.spellings.push_back(spelling);
    }
    table.columns.push_back(level_column(std::move(column), std::nullopt, table.notes));
    return Js::undefined();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(from_columns) {
  emscripten::function("startTable", &start_table);
  emscripten::function("addNumbers", &add_numbers);
  emscripten::function("addLevels", &add_levels);
}

}  // namespace featureboost
