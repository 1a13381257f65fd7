// Turns C++ values into JavaScript data. A call into JavaScript for each member would take longer
// than a small fit, so a value is written on a tape, which wasm/api/tape.ts reads in one call.

#pragma once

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
  // values up to a name that is absent.
  enum class Mark { number, flag, null, text, name, array, list, object, absent };

  void mark(Mark kind, double number = 0);
  void text(std::string_view text);
  // A member's name, which must be a literal. It crosses by its address, and is decoded only once.
  void name(const char* literal);
  void array(const Js& viewed);

  [[nodiscard]] Js read();

 private:
  std::vector<double> marks_;
  std::vector<char> texts_;  // As JSON, each after a comma, and then room for more.
  std::size_t text_size_ = 0;
  Js arrays_ = Js::array();
};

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
    tape.array(view(std::span(source.data(), source.size())));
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
