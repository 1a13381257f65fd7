// Counts a column's cells by the way they are written. Its type is decided from these counts alone,
// so it comes from the whole column without the cells being kept.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/csv/cell.hpp"

namespace featureboost {

// How a value fits the two conventions.
enum class Fit : std::uint8_t {
  first_only,
  second_only,
  alike,      // The same value under both, as 12 and 2020-12-31.
  ambiguous,  // Two values, as 1,234 and 01/02/2020.
};

struct CellForm {
  CellKind kind;
  Fit fit;
  std::string unit{};
  std::size_t count = 0;
  std::string example{};  // The first cell of this form, and its line.
  std::size_t line = 0;
};

class Tally {
 public:
  using Index = std::uint8_t;

  Tally();

  // The forms that nearly all cells have are at known places.
  static constexpr Index bare_number(Fit fit) { return static_cast<Index>(fit); }
  static constexpr Index word = 4;
  static constexpr Index blank = 5;

  // Adds the cell's form if it is new. Once the forms are many, further units count as words.
  [[nodiscard]] Index form_of(const Cell& cell);

  void count(Index index, std::string_view text, std::size_t line) {
    if (forms_[index].count++ == 0) keep_example(index, text, line);
  }

  // Some have a count of zero.
  [[nodiscard]] std::span<const CellForm> forms() const { return forms_; }

 private:
  void keep_example(Index index, std::string_view text, std::size_t line);

  std::vector<CellForm> forms_;
};

}  // namespace featureboost
