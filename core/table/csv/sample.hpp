// The first rows of a file, kept so that its layout can be worked out from them.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/csv/tokeniser.hpp"

namespace featureboost {

// The start of a file's text.
struct Head {
  std::string_view text;
  bool is_whole = false;
};

struct SampleRow {
  std::vector<std::string> cells;  // Trimmed, and empty if blank.
  std::size_t line = 0;
  std::size_t last_line = 0;
  bool follows_blank = false;
  QuoteFault fault{};

  // Empty past the row's end.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
  [[nodiscard]] std::size_t filled_count() const;
  [[nodiscard]] bool is_comment() const { return cells[0].starts_with('#'); }
};

using SampleRows = std::span<const SampleRow>;

// Whether a cell holds nothing but spaces and stray delimiters.
[[nodiscard]] bool is_blank(std::string_view cell);

// Up to 200 rows that are not blank.
[[nodiscard]] std::vector<SampleRow> take_sample(Head head, char delimiter, std::size_t skip_lines);

// The commonest number of cells in a row, counting past any title lines.
[[nodiscard]] std::size_t usual_width(SampleRows rows);

// The delimiter that Excel's first line "sep=;" declares.
[[nodiscard]] std::optional<char> declared_delimiter(std::string_view text);

// Comma, semicolon, tab or bar: the one that gives most rows the same width.
[[nodiscard]] char guess_delimiter(Head head, std::size_t skip_lines);

}  // namespace featureboost
