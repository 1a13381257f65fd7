#include "table/spelling.hpp"

#include <algorithm>
#include <array>

namespace featureboost {
namespace {

std::string unchanged(const std::string& text) { return text; }

UnicodeRules unicode{unchanged, unchanged};

bool is_all_ascii(std::string_view text) { return std::all_of(text.begin(), text.end(), is_ascii); }

std::size_t trailing_space_length(std::string_view text) {
  if (text.empty()) return 0;
  std::size_t start = text.size() - 1;
  while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
  const std::size_t length = text.size() - start;
  return space_length(text.substr(start)) == length ? length : 0;
}

}  // namespace

void use_unicode_rules(UnicodeRules rules) { unicode = rules; }

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text[0])) return text[0] <= ' ' ? 1 : 0;
  // No-break, figure, thin, zero-width, narrow no-break, ideographic, and a byte-order mark.
  constexpr std::array<std::string_view, 7> spaces{"\u00A0", "\u2007", "\u2009", "\u200B",
                                                   "\u202F", "\u3000", "\uFEFF"};
  for (const std::string_view space : spaces) {
    if (text[0] == space[0] && text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trim(std::string_view text) {
  if (!may_be_padded(text)) return text;
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  while (const std::size_t length = trailing_space_length(text)) text.remove_suffix(length);
  return text;
}

std::string tidy(std::string_view text) {
  std::string result;
  for (text = trim(text); !text.empty();) {
    const std::size_t space = space_length(text);
    if (space == 0) {
      result += text[0];
    } else if (result.back() != ' ') {
      result += ' ';
    }
    text.remove_prefix(std::max<std::size_t>(space, 1));
  }
  return is_all_ascii(result) ? result : unicode.compose(result);
}

std::string spelling_key(std::string_view text) {
  std::string key = tidy(text);
  for (char& letter : key) letter = ascii_lower(letter);
  if (!is_all_ascii(key)) key = unicode.fold(key);
  if (key.size() > 1 && key.back() == '.' && is_ascii_letter(key[key.size() - 2])) key.pop_back();
  return key;
}

bool is_word(std::string_view text, std::string_view word) {
  return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                    [](char a, char b) { return ascii_lower(a) == b; });
}

}  // namespace featureboost
