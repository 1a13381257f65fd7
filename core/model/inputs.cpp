#include "model/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/wording.hpp"
#include "table/csv/cell.hpp"

namespace featureboost {
namespace {

constexpr double ambiguous = -1;

struct Match {
  const Column* column;
  std::function<double(double)> translate{};  // Empty where values are taken as they are.
};

[[noreturn]] void refuse(const Column& column, const std::string& found, ColumnType wanted) {
  throw Error("wrong-type",
              fill("Column {} holds {}, but the model was trained on it as a {}. Correct the "
                   "values, or set the "
                   "column's type to {}.",
                   {quote(column.name()), found, name_of(wanted), name_of(wanted)}),
              column.name());
}

// The numbers or days that a level could be read as.
std::vector<double> readings_of(const std::string& level, ColumnType type) {
  const Cell cell = CellParser({}).parse(level);
  std::vector<double> readings;
  if (cell.kind == (type == ColumnType::date ? CellKind::date : CellKind::number)) {
    readings.assign(cell.values.begin(), cell.values.end());
  } else if (type == ColumnType::number) {
    readings.push_back(plain_number(level).value_or(NAN));
  }
  std::erase_if(readings, [](double reading) { return std::isnan(reading); });
  readings.erase(std::unique(readings.begin(), readings.end()), readings.end());
  return readings;
}

const Column& find_column(const Table& table, const std::string& name) {
  for (const Column& column : table.columns) {
    if (column.name() == name) return column;
  }
  const std::string key = spelling_key(name);
  const auto alike = [&](const Column& column) { return spelling_key(column.name()) == key; };
  if (std::count_if(table.columns.begin(), table.columns.end(), alike) == 1) {
    return *std::find_if(table.columns.begin(), table.columns.end(), alike);
  }
  return table.column(name, "The model needs the column {}");
}

Match by_code(const Column& column, std::vector<double> values) {
  return {&column, [values = std::move(values)](double code) {
            return values[static_cast<std::size_t>(code)];
          }};
}

Match levels_to_levels(const Column& column, const std::vector<std::string>& levels) {
  if (column.levels() == levels) return {&column};
  std::map<std::string, double> exact;
  std::map<std::string, double> alike;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    exact.emplace(levels[index], index);
    alike.emplace(spelling_key(levels[index]), index);
  }
  std::vector<double> indices;
  for (const std::string& level : column.levels()) {
    const auto same = exact.find(level);
    const auto similar = alike.find(spelling_key(level));
    indices.push_back(same != exact.end()      ? same->second
                      : similar != alike.end() ? similar->second
                                               : levels.size());
  }
  return by_code(column, std::move(indices));
}

// A category's cells may all look like numbers or dates in the file being scored.
Match numbers_to_levels(const Column& column, const std::vector<std::string>& levels) {
  std::map<double, double> indices;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    for (const double reading : readings_of(levels[index], column.type())) {
      if (!indices.emplace(reading, index).second) indices[reading] = ambiguous;
    }
  }
  return {&column,
          [&column, indices = std::move(indices), unseen = levels.size()](double number) -> double {
            const auto found = indices.find(number);
            if (found == indices.end()) return unseen;
            if (found->second == ambiguous) {
              refuse(column, fill("the value {}, which fits several levels", {number_text(number)}),
                     ColumnType::category);
            }
            return found->second;
          }};
}

Match levels_to_numbers(const Column& column, ColumnType type) {
  std::vector<double> numbers;
  for (const std::string& level : column.levels()) {
    const std::vector<double> readings = readings_of(level, type);
    if (readings.size() != 1) refuse(column, quote(level), type);
    numbers.push_back(readings[0]);
  }
  return by_code(column, std::move(numbers));
}

// Without other levels beside it, one such as "NA" or "None" is read as a missing value.
void check_missing(const Column& column, const std::vector<std::string>& spellings,
                   const std::vector<std::string>& levels) {
  for (const std::string& spelling : spellings) {
    if (std::find(levels.begin(), levels.end(), spelling) == levels.end()) continue;
    throw Error("wrong-type",
                fill("In column {}, {} was read as missing, but it is one of the model's levels. "
                     "Set the column's "
                     "type to text.",
                     {quote(column.name()), quote(spelling)}),
                column.name());
  }
}

Match match(const Input& input, const Table& table) {
  const Column& column = find_column(table, input.name);
  if (input.levels) {
    if (table.is_from_text())
      check_missing(column, table.missing_spellings[&column - table.columns.data()], *input.levels);
    return column.has_levels() ? levels_to_levels(column, *input.levels)
                               : numbers_to_levels(column, *input.levels);
  }
  if (column.has_levels()) return levels_to_numbers(column, input.type);
  // A program may give days as numbers. In a file, 20200131 or a spreadsheet's serial date is not
  // that.
  const bool is_days = input.type == ColumnType::date && !table.is_from_text();
  if (column.type() != input.type && !is_days && column.missing_count() < table.row_count) {
    refuse(column, fill("{}s", {name_of(column.type())}), input.type);
  }
  return {&column};
}

}  // namespace

InputReader match_inputs(std::span<const Input> inputs, const Table& table) {
  std::vector<Match> matches;
  matches.reserve(inputs.size());
  for (const Input& input : inputs) matches.push_back(match(input, table));
  return [matches = std::move(matches)](std::size_t input, Rows rows) {
    const auto& [column, translate] = matches[input];
    std::vector<double> values = column->gather(rows);
    if (!translate) return values;
    for (double& value : values) {
      if (!std::isnan(value)) value = translate(value);
    }
    return values;
  };
}

}  // namespace featureboost
