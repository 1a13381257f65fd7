#include "table/csv/options.hpp"

#include <algorithm>
#include <cmath>

#include "base/wording.hpp"

namespace featureboost {
namespace {

[[noreturn]] void refuse(std::string_view option, std::string_view wanted) {
  throw Error("bad-option", fill("{} must be {}.", {option, wanted}));
}

template <class Kind>
const Kind& require(const Value& value, std::string_view option, std::string_view wanted) {
  const Kind* content = value.as<Kind>();
  if (!content) refuse(option, wanted);
  return *content;
}

std::size_t choice(const Value& value, std::string_view option,
                   const std::vector<std::string>& choices) {
  const std::string wanted = quote_list(choices, "or");
  const auto& given = require<std::string>(value, option, wanted);
  const auto found = std::find(choices.begin(), choices.end(), given);
  if (found == choices.end()) refuse(option, fill("{}, not {}", {wanted, quote(given)}));
  return found - choices.begin();
}

char delimiter(const Value& value) {
  constexpr std::string_view wanted = "one ASCII character other than a quote or a line break";
  const auto& text = require<std::string>(value, "delimiter", wanted);
  if (text.size() != 1 || !is_ascii(text[0]) || text.find_first_of("\"\r\n") == 0) {
    refuse("delimiter", fill("{}, not {}", {wanted, quote(text)}));
  }
  return text[0];
}

std::size_t skip_lines(const Value& value) {
  constexpr std::string_view wanted = "a whole number from 0 to 100,000";
  const double count = require<double>(value, "skipLines", wanted);
  if (count != std::floor(count) || count < 0 || count > 100'000) refuse("skipLines", wanted);
  return static_cast<std::size_t>(count);
}

void set_option(CsvOptions& options, const std::string& name, const Value& value) {
  if (name == "delimiter") {
    options.delimiter = delimiter(value);
  } else if (name == "decimal") {
    options.decimal = static_cast<Convention>(
        choice(value, name, {decimal_name(decimal_point), decimal_name(decimal_comma)}));
  } else if (name == "dateOrder") {
    options.date_order = static_cast<Convention>(
        choice(value, name, {date_order_name(day_first), date_order_name(month_first)}));
  } else if (name == "header") {
    options.header = require<bool>(value, name, "true or false");
  } else if (name == "skipLines") {
    options.skip_lines = skip_lines(value);
  } else if (name == "missing") {
    for (const Value& item : require<Value::List>(value, name, "a list of strings")) {
      options.missing.emplace_back(trim(require<std::string>(item, name, "a list of strings")));
    }
  } else if (name == "types") {
    constexpr std::array types = names_of(ColumnType{});
    const std::vector<std::string> names(types.begin(), types.end());
    for (const auto& entry : require<Value::Object>(value, name, "an object of types by column")) {
      const std::size_t type = choice(entry.value, "The type of " + quote(entry.name), names);
      options.types.push_back({entry.name, static_cast<ColumnType>(type)});
    }
  } else {
    const std::vector<std::string> known{"encoding", "delimiter", "decimal", "dateOrder",
                                         "header",   "skipLines", "missing", "types",
                                         "signal",   "onProgress"};
    throw Error("unknown-option",
                fill("There is no option {}.{}", {quote(name), suggestion(name, known)}));
  }
}

}  // namespace

CsvOptions csv_options(const Value& given) {
  CsvOptions options;
  for (const auto& [name, value] : require<Value::Object>(given, "The options", "an object")) {
    if (!value.as<std::monostate>()) set_option(options, name, value);
  }
  return options;
}

std::string decimal_name(Convention decimal) { return decimal == decimal_point ? "." : ","; }

std::string date_order_name(Convention date_order) {
  return date_order == day_first ? "dmy" : "mdy";
}

}  // namespace featureboost
