#include "base/wording.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <numeric>
#include <vector>

namespace featureboost {
namespace {

constexpr std::size_t longest_quote = 60;

// Levenshtein distance, ignoring ASCII case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(b[j]) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values) {
  std::string text;
  for (const std::string_view value : values) {
    const std::size_t slot = pattern.find("{}");
    text.append(pattern.substr(0, slot)).append(value);
    pattern.remove_prefix(slot + 2);
  }
  return text.append(pattern);
}

std::string quote(std::string_view text) {
  if (text.size() <= longest_quote) return fill("\"{}\"", {text});
  std::size_t end = longest_quote;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // Keeps UTF-8 sequences whole.
  return fill("\"{}…\"", {text.substr(0, end)});
}

std::string quote_list(std::span<const std::string> names, std::string_view conjunction) {
  const std::size_t shown = names.size() > 6 ? 5 : names.size();
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == names.size() ? fill(" {} ", {conjunction}) : ", ";
    text += quote(names[i]);
  }
  if (shown == names.size()) return text;
  return fill("{} {} {} more", {text, conjunction, count_text(names.size() - shown)});
}

std::string number_text(double value) {
  std::array<char, 32> text{};
  for (int digits = 15; digits <= 17; ++digits) {
    // Adding zero turns -0 into 0.
    const int length = std::snprintf(text.data(), text.size(), "%.*g", digits, value + 0.0);
    double read = 0;
    fast_float::from_chars(text.data(), text.data() + length, read);
    if (read == value) break;
  }
  std::string written = text.data();
  const std::size_t padding = written.find("e-0");
  return padding == std::string::npos ? written : written.erase(padding + 2, 1);
}

std::string count_text(double count, std::string_view noun) {
  std::string text = std::to_string(static_cast<unsigned long long>(count));
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return noun.empty() ? text : fill("{} {}{}", {text, noun, count == 1 ? "" : "s"});
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  typed = typed.substr(0, longest_quote);
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(1, typed.size() / 2) + 1;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(typed, name.substr(0, longest_quote));
    if (distance >= least) continue;
    least = distance;
    nearest = &name;
  }
  return nearest ? fill(" Did you mean {}?", {quote(*nearest)}) : "";
}

}  // namespace featureboost
