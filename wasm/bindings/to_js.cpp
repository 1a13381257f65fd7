#include "to_js.hpp"

namespace featureboost {

void Tape::mark(Mark kind, double number) {
  marks_.push_back(static_cast<double>(kind));
  marks_.push_back(number);
}

void Tape::text(std::string_view text) {
  mark(Mark::text);
  // Most texts are short, and appending each piece would take longer than copying it.
  std::size_t size = text.size() + 3;
  const auto is_plain = [](unsigned char byte) {
    return byte >= ' ' && byte != '"' && byte != '\\';
  };
  for (const char byte : text) size += is_plain(byte) ? 0 : 5;
  if (texts_.size() < text_size_ + size) texts_.resize(2 * (text_size_ + size));
  char* next = &texts_[text_size_];
  text_size_ += size;
  *next++ = ',';
  *next++ = '"';
  for (const char byte : text) {
    if (is_plain(byte)) {
      *next++ = byte;
      continue;
    }
    const char* digits = "0123456789abcdef";
    for (const char each : {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]})
      *next++ = each;
  }
  *next = '"';
}

void Tape::name(const char* literal) {
  mark(Mark::name, reinterpret_cast<std::uintptr_t>(literal));
}

Js Tape::read() {
  static const Js read_tape = Js::module_property("readTape");
  return read_tape(view(std::span(marks_.data(), marks_.size())),
                   view(std::span(texts_.data(), text_size_)));
}

void write(Tape& tape, const Value& value) {
  if (const auto* flag = value.as<bool>()) return write(tape, *flag);
  if (const auto* number = value.as<double>()) return write(tape, *number);
  if (const auto* text = value.as<std::string>()) return write(tape, *text);
  if (const auto* list = value.as<Value::List>()) return write(tape, *list);
  const auto* object = value.as<Value::Object>();
  if (!object) return tape.mark(Tape::Mark::null);
  tape.mark(Tape::Mark::object);
  for (const Value::Member& member : *object) {
    tape.text(member.name);
    write(tape, member.value);
  }
  tape.mark(Tape::Mark::absent);
}

}  // namespace featureboost
