// Reads JavaScript data into C++ values, and checks its shape.

#pragma once

#include <cmath>
#include <limits>
#include <string>
#include <type_traits>

#include "base/enum_names.hpp"
#include "base/value.hpp"
#include "convert.hpp"

namespace featureboost {

// Each from_js throws an Error that names `place` if the source has another shape.
void from_js(const Js& source, std::string& target, const char* place);
void from_js(const Js& source, bool& target, const char* place);
void from_js(const Js& source, double& target, const char* place);
void from_js(const Js& source, Value& target, const char* place);
[[nodiscard]] std::size_t read_name(const Js& source, std::span<const std::string_view> names,
                                    const char* place);

void require_shape(bool holds, const char* place, const char* shape);
[[nodiscard]] bool is_object(const Js& source);

template <class T>
void from_js(const Js& source, T& target, const char* place) {
  if constexpr (std::is_integral_v<T>) {
    double number = 0;
    from_js(source, number, place);
    require_shape(number == std::floor(number) && number >= std::numeric_limits<T>::min() &&
                      number <= std::numeric_limits<T>::max(),
                  place, "a whole number");
    target = static_cast<T>(number);
  } else if constexpr (std::is_enum_v<T>) {
    target = static_cast<T>(read_name(source, names_of(target), place));
  } else if constexpr (is_optional<T>) {
    if (!source.isUndefined()) from_js(source, target.emplace(), place);
  } else if constexpr (is_vector<T>) {
    if constexpr (std::is_arithmetic_v<typename T::value_type>) {
      const auto whole = [&] { return view(std::span(target.data(), target.size())); };
      if (source.instanceof(whole()["constructor"])) {
        target.resize(source["length"].as<std::size_t>());
        return whole().template call<void>("set", source);
      }
    }
    require_shape(source.isArray(), place, "a list");
    target.resize(source["length"].as<std::size_t>());
    for (std::size_t i = 0; i < target.size(); ++i) from_js(source[i], target[i], place);
  } else {
    require_shape(is_object(source), place, "an object");
    members(target, [&](const char* name, auto& member) { from_js(source[name], member, name); });
  }
}

template <class T>
[[nodiscard]] T from_js(const Js& source, const char* place) {
  T target{};
  from_js(source, target, place);
  return target;
}

}  // namespace featureboost
