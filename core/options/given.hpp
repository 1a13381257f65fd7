// Reads single options from what the user gave. Each function that checks throws an Error that
// names the option, shows its value and says what to give instead.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace featureboost {

// Checks that `given` is an object and has no other names.
void check_names(const Value& given, const std::vector<std::string_view>& known);

// Null where the option is absent.
[[nodiscard]] const Value* find_option(const Value& given, std::string_view name);

[[nodiscard]] const Value& required_option(const Value& given, std::string_view name);

[[nodiscard]] std::string show(const Value& value);

[[noreturn]] void refuse_option(std::string_view name, const Value& value,
                                const std::string& advice);

template <class Kind>
const Kind& expect(std::string_view name, const Value& value, const char* advice) {
  if (!value.as<Kind>()) refuse_option(name, value, advice);
  return *value.as<Kind>();
}

// The index of the value among the choices.
[[nodiscard]] std::size_t read_choice(std::string_view name, const Value& value,
                                      std::span<const std::string_view> choices);

// 1 or -1.
[[nodiscard]] int read_sign(std::string_view name, const Value& value);

[[nodiscard]] double read_number(std::string_view name, const Value& value, double min, double max,
                                 bool is_whole);

}  // namespace featureboost
