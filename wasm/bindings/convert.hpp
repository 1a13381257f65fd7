// Converts between C++ values and plain JavaScript data.
//
// Vectors of numbers are typed arrays, copied in one piece. A struct is an object: list its members
// once in an overload of `members`, and it converts in both directions.

#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/enum_names.hpp"
#include "base/error.hpp"
#include "base/value.hpp"
#include "table/table.hpp"

namespace featureboost {

using Js = emscripten::val;

void members(Note& note, auto&& member) {
  member("code", note.code);
  member("message", note.message);
  member("column", note.column);
  member("line", note.line);
}

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;
template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

[[nodiscard]] Js to_js(const std::string& text);
[[nodiscard]] Js to_js(const Value& value);

// Leaves out a member that is undefined.
void set_member(const Js& object, const char* name, const Js& value);
void append(const Js& list, const Js& item);

// A typed array over WASM memory. It is valid only until the next allocation.
template <class Number>
[[nodiscard]] Js view(std::span<Number> numbers) {
  return Js(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

template <class T>
[[nodiscard]] Js to_js(const T& source) {
  if constexpr (std::is_same_v<T, bool>) {
    return Js(source);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return Js(static_cast<double>(source));
  } else if constexpr (std::is_enum_v<T>) {
    return to_js(name_of(source));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return to_js(std::string(source));
  } else if constexpr (is_optional<T>) {
    return source ? to_js(*source) : Js::undefined();
  } else if constexpr (is_vector<T>) {
    if constexpr (std::is_arithmetic_v<typename T::value_type>) {
      return view(std::span(source.data(), source.size())).template call<Js>("slice");
    } else {
      const Js list = Js::array();
      for (const auto& item : source) append(list, to_js(item));
      return list;
    }
  } else {
    const Js object = Js::object();
    // `members` takes a mutable struct so that one list serves reading and writing.
    members(const_cast<T&>(source),
            [&](const char* name, const auto& member) { set_member(object, name, to_js(member)); });
    return object;
  }
}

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
