// Turns C++ values into JavaScript data. A call into JavaScript for each member would take longer
// than a small fit, so a value is written on a tape, which wasm/api/tape.ts reads in one call.

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/enum_names.hpp"
#include "base/value.hpp"
#include "convert.hpp"

namespace featureboost {

class Tape {
 public:
  // Each is followed by one number: the value, an address or a length. An object is names and
  // values up to a name that is absent. The last four are typed arrays: an address, then a length.
  enum class Mark { number, flag, null, text, name, list, object, absent, f64, i32, u32, u8 };

  void mark(Mark kind, double number = 0);
  void text(std::string_view text);
  // A member's name, which must be a literal. It crosses by its address, and is decoded only once.
  void name(const char* literal);
  // Typed arrays cross by their addresses too, so what is written must last until it is read.
  void keep(std::shared_ptr<const void> written) { kept_.push_back(std::move(written)); }

  [[nodiscard]] Js read();

 private:
  std::vector<double> marks_;
  std::vector<char> texts_;  // As JSON, each after a comma, and then room for more.
  std::size_t text_size_ = 0;
  std::vector<std::shared_ptr<const void>> kept_;
};

template <class Number>
constexpr Tape::Mark array_mark() {
  if constexpr (std::is_same_v<Number, double>)
    return Tape::Mark::f64;
  else if constexpr (std::is_same_v<Number, std::uint8_t>)
    return Tape::Mark::u8;
  else {
    static_assert(std::is_integral_v<Number> && sizeof(Number) == 4);
    return std::is_signed_v<Number> ? Tape::Mark::i32 : Tape::Mark::u32;
  }
}

void write(Tape& tape, const Value& value);

template <class T>
void write(Tape& tape, const T& source);

// One that is absent is left out of its object.
template <class T>
void write_member(Tape& tape, const char* name, const T& source) {
  tape.name(name);
  write(tape, source);
}

template <class T>
void write(Tape& tape, const T& source) {
  if constexpr (std::is_arithmetic_v<T>) {
    tape.mark(std::is_same_v<T, bool> ? Tape::Mark::flag : Tape::Mark::number, source);
  } else if constexpr (std::is_enum_v<T>) {
    tape.text(name_of(source));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    tape.text(source);
  } else if constexpr (is_optional<T>) {
    source ? write(tape, *source) : tape.mark(Tape::Mark::absent);
  } else if constexpr (!is_vector<T>) {
    tape.mark(Tape::Mark::object);
    // `members` takes a mutable struct so that one list serves reading and writing.
    members(const_cast<T&>(source),
            [&](const char* name, const auto& member) { write_member(tape, name, member); });
    tape.mark(Tape::Mark::absent);
  } else if constexpr (std::is_arithmetic_v<typename T::value_type>) {
    tape.mark(array_mark<typename T::value_type>(),
              reinterpret_cast<std::uintptr_t>(source.data()));
    write(tape, source.size());
  } else {
    tape.mark(Tape::Mark::list, source.size());
    for (const auto& item : source) write(tape, item);
  }
}

template <class T>
[[nodiscard]] Js to_js(const T& source) {
  Tape tape;
  write(tape, source);
  return tape.read();
}

}  // namespace featureboost
