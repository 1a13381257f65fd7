// Finds the table in a file: its delimiter, the lines above it, its header and its columns.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "table/csv/options.hpp"
#include "table/csv/sample.hpp"

namespace featureboost {

struct LayoutColumn {
  std::string name;
  std::optional<ColumnType> asked{};
  bool is_named = false;  // By the header or by the options. Otherwise it may prove to be padding.
  bool holds_values = false;  // Numbers or dates, as far as the sample shows.
};

struct Layout {
  char delimiter = ',';
  bool has_header = true;
  std::size_t lines_above_table = 0;
  std::size_t lines_above_data = 0;  // Those, the header and any row of units.
  std::vector<LayoutColumn> columns{};
  std::size_t needed_cells = 0;       // A row with fewer is short.
  std::vector<std::string> header{};  // As written.
  std::vector<SampleRow> first_rows{};
  std::vector<Note> notes{};
};

// Throws an Error if the text is empty, is not text, or has too many columns.
[[nodiscard]] Layout find_layout(Head head, const CsvOptions& options);

}  // namespace featureboost
