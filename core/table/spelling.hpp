// When two pieces of UTF-8 text are the same name or level.

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace featureboost {

// Unicode's tables would double the size of the core, and every JavaScript host has them already.
// Until a host lends its own, letters outside ASCII are left as they are.
struct UnicodeRules {
  std::string (*compose)(const std::string& text);  // To normal form C.
  std::string (*fold)(const std::string& text);     // To normal form KC, in lower case.
};

void use_unicode_rules(UnicodeRules rules);

// The bytes taken by the space or control character that starts the text, or 0.
[[nodiscard]] std::size_t space_length(std::string_view text);

// Without spaces of any kind at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

// Trimmed and composed, with one plain space for each run of spaces inside.
[[nodiscard]] std::string tidy(std::string_view text);

// Two spellings with the same key are one level of a category, or one name when scoring a file.
// It ignores spacing, letter case and width, how accents are encoded, and a full stop after a word.
[[nodiscard]] std::string spelling_key(std::string_view text);

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
[[nodiscard]] constexpr char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
[[nodiscard]] constexpr bool is_ascii_letter(char c) {
  return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

// A quick test that lets most text skip trim.
[[nodiscard]] constexpr bool may_be_padded(std::string_view text) {
  // Bytes outside ASCII are negative here.
  return !text.empty() && (static_cast<signed char>(text.front()) <= ' ' ||
                           static_cast<signed char>(text.back()) <= ' ');
}

// Whether the text is this lower-case word, in any ASCII case.
[[nodiscard]] bool is_word(std::string_view text, std::string_view word);

}  // namespace featureboost
