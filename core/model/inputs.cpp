#include "model/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/wording.hpp"

namespace featureboost {
namespace {

constexpr double ambiguous = -1;

struct Match {
  const Column* column;
  std::function<double(double)> translate{};  // Empty where values are taken as they are.
};

[[noreturn]] void refuse(const Column& column, const std::string& found, const char* wanted) {
  throw Error("wrong-type",
              fill("Column {} holds {}, but the model was trained on it as a {}. Correct the "
                   "values, or read "
                   "the column as a {} with the types option.",
                   {quote(column.name()), found, wanted, wanted}),
              column.name());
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

// A category's cells may all look like numbers in the file being scored.
Match numbers_to_levels(const Column& column, const std::vector<std::string>& levels) {
  std::map<double, double> indices;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const std::optional<double> number = plain_number(levels[index]);
    if (number && !indices.emplace(*number, index).second) indices[*number] = ambiguous;
  }
  return {&column,
          [&column, indices = std::move(indices), unseen = levels.size()](double number) -> double {
            if (column.type() == ColumnType::date) refuse(column, "dates", "category");
            const auto found = indices.find(number);
            if (found == indices.end()) return unseen;
            if (found->second == ambiguous) {
              refuse(column,
                     fill("the number {}, which fits several levels", {number_text(number)}),
                     "category");
            }
            return found->second;
          }};
}

Match levels_to_numbers(const Column& column, ColumnType type) {
  std::vector<double> numbers;
  for (const std::string& level : column.levels()) {
    const std::optional<double> number = plain_number(level);
    if (!number) refuse(column, quote(level), type == ColumnType::date ? "date" : "number");
    numbers.push_back(*number);
  }
  return by_code(column, std::move(numbers));
}

Match match(const Input& input, const Column& column) {
  if (input.levels) {
    return column.has_levels() ? levels_to_levels(column, *input.levels)
                               : numbers_to_levels(column, *input.levels);
  }
  if (column.has_levels()) return levels_to_numbers(column, input.type);
  if (column.type() == ColumnType::date && input.type != ColumnType::date)
    refuse(column, "dates", "number");
  return {&column};
}

}  // namespace

InputReader match_inputs(std::span<const Input> inputs, const Table& table) {
  std::vector<Match> matches;
  for (const Input& input : inputs) matches.push_back(match(input, find_column(table, input.name)));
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
