// What one cell could be, before its column says what it is.

#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace featureboost {

enum class CellKind : std::uint8_t {
  number,
  date,
  code,  // Digits that a number would not give back: a leading zero, or too many of them.
  word,
  missing,
};

// A value under each Convention. NaN under one that the cell does not fit.
using Readings = std::array<double, 2>;

struct Cell {
  CellKind kind = CellKind::word;
  Readings values{NAN, NAN};
  std::string_view unit{};  // What stands beside a number, or how a missing value is spelled.
};

// Fewer spellings are missing among levels than among numbers: "None" and "-" are answers.
[[nodiscard]] bool is_missing_level(std::string_view text);

// Takes trimmed text.
class CellParser {
 public:
  // Further spellings of a missing value. One that is a number matches -200.0 as well as -200.
  explicit CellParser(std::span<const std::string> missing);

  [[nodiscard]] Cell parse(std::string_view text) const;

  [[nodiscard]] bool is_missing_number(double value) const {
    for (const double number : missing_numbers_) {
      if (number == value) return true;
    }
    return false;
  }

  // Whether the user named it.
  [[nodiscard]] bool is_given_missing(std::string_view text) const;

 private:
  [[nodiscard]] bool is_listed(std::string_view text) const;

  std::vector<std::string> missing_;
  std::vector<double> missing_numbers_;
};

}  // namespace featureboost
