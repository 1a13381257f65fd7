#include "options/given.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace featureboost {

void check_names(const Value& given, const std::vector<std::string_view>& known) {
  for (const Value::Member& member :
       expect<Value::Object>("The options argument", given, "Give an object.")) {
    if (std::find(known.begin(), known.end(), member.name) != known.end()) continue;
    const std::vector<std::string> names(known.begin(), known.end());
    throw Error("unknown-option", fill("There is no option {}.{}",
                                       {quote(member.name), suggestion(member.name, names)}));
  }
}

const Value* find_option(const Value& given, std::string_view name) {
  for (const Value::Member& member : *given.as<Value::Object>()) {
    if (member.name == name && !member.value.as<std::monostate>()) return &member.value;
  }
  return nullptr;
}

const Value& required_option(const Value& given, std::string_view name) {
  const Value* value = find_option(given, name);
  if (!value) throw Error("bad-option", fill("{} is missing. This call needs it.", {name}));
  return *value;
}

std::string show(const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
  if (const auto* text = value.as<std::string>()) return quote(*text);
  if (const auto* number = value.as<double>()) return number_text(*number);
  return value.as<Value::List>()     ? "a list"
         : value.as<Value::Object>() ? "an object"
         : value.as<LossFunction>()  ? "a function"
                                     : "null";
}

void refuse_option(std::string_view name, const Value& value, const std::string& advice) {
  throw Error("bad-option", fill("{} is {}. {}", {name, show(value), advice}));
}

std::size_t read_choice(std::string_view name, const Value& value,
                        std::span<const std::string_view> choices) {
  const std::string* text = value.as<std::string>();
  const auto found = text ? std::find(choices.begin(), choices.end(), *text) : choices.end();
  if (found != choices.end()) return found - choices.begin();
  const std::vector<std::string> names(choices.begin(), choices.end());
  std::string list;
  for (const std::string& choice : names) list += (list.empty() ? "" : ", ") + quote(choice);
  refuse_option(name, value,
                fill("Choose from {}.{}", {list, text ? suggestion(*text, names) : ""}));
}

int read_sign(std::string_view name, const Value& value) {
  const double* sign = value.as<double>();
  if (!sign || std::abs(*sign) != 1) refuse_option(name, value, "Choose 1 or -1.");
  return static_cast<int>(*sign);
}

double read_number(std::string_view name, const Value& value, double min, double max,
                   bool is_whole) {
  const double* number = value.as<double>();
  if (number && *number >= min && *number <= max && (!is_whole || *number == std::floor(*number)))
    return *number;
  refuse_option(
      name, value,
      fill("Choose a {} from {} {}.", {is_whole ? "whole number" : "number", number_text(min),
                                       std::isinf(max) ? "up" : "to " + number_text(max)}));
}

}  // namespace featureboost
