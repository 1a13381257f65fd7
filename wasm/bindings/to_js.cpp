#include "to_js.hpp"

namespace featureboost {

void Tape::mark(Mark kind, double number) {
  marks_.push_back(static_cast<double>(kind));
  marks_.push_back(number);
}

void Tape::text(std::string_view text) {
  mark(Mark::text);
  texts_.append(",\"", 2);
  const char* plain = text.data();
  for (const char& byte : text) {
    if (static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\') continue;
    const char* digits = "0123456789abcdef";
    texts_.append(plain, &byte - plain) +=
        {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
    plain = &byte + 1;
  }
  texts_.append(plain, text.data() + text.size() - plain).append("\"", 1);
}

void Tape::name(const char* literal) {
  mark(Mark::name, reinterpret_cast<std::uintptr_t>(literal));
}

void Tape::array(const Js& viewed) {
  arrays_.call<void>("push", viewed.call<Js>("slice"));
  mark(Mark::array);
}

Js Tape::read() {
  return Js::module_property("readTape")(view(std::span(marks_.data(), marks_.size())),
                                         view(std::span(texts_.data(), texts_.size())), arrays_);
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
