// Pieces of the messages that users read.

#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace featureboost {

// Replaces each {} in the pattern with the next value.
[[nodiscard]] std::string fill(std::string_view pattern,
                               std::initializer_list<std::string_view> values);

// The text in double quotes, cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

// Up to five quoted names, as in: "a", "b" and "c".
[[nodiscard]] std::string quote_list(std::span<const std::string> names,
                                     std::string_view conjunction = "and");

// The fewest digits, from 15 to 17, that read back as the same number.
[[nodiscard]] std::string number_text(double value);

// As in "1 row" and "12,000 rows".
[[nodiscard]] std::string count_text(double count, std::string_view noun = "");

// ` Did you mean "city"?`, or nothing when no name is close.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string> names);

}  // namespace featureboost
