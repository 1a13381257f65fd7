// What the conversions between C++ values and plain JavaScript data share.
//
// Vectors of numbers are typed arrays, copied in one piece. A struct is an object: list its members
// once in an overload of `members`, and it converts in both directions.

#pragma once

#include <emscripten/val.h>

#include <optional>
#include <span>
#include <vector>

#include "base/error.hpp"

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

// A typed array over WASM memory. It is valid only until the next allocation.
template <class Number>
[[nodiscard]] Js view(std::span<Number> numbers) {
  return Js(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

}  // namespace featureboost
