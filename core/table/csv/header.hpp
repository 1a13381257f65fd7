// Tells titles, names and units from data, by how each row contrasts with the rows further down.

#pragma once

#include <cstddef>
#include <vector>

#include "table/csv/cell.hpp"
#include "table/csv/sample.hpp"

namespace featureboost {

class HeaderFinder {
 public:
  // There is at least one row. Both arguments must outlive this.
  HeaderFinder(SampleRows rows, const CellParser& parser);

  // The row at which the table starts, below any titles and comments.
  [[nodiscard]] std::size_t table_start() const;

  [[nodiscard]] bool is_header(std::size_t row) const;
  [[nodiscard]] bool is_units(std::size_t row) const;

  // Whether the column is mostly numbers or mostly dates.
  [[nodiscard]] bool holds_values(std::size_t column) const;

 private:
  struct ColumnLook {
    CellKind kind = CellKind::word;
    bool has_years = false;
  };

  // A row's cells in the columns that hold values.
  struct Contrast {
    std::size_t values = 0;
    std::size_t words = 0;
    std::size_t years = 0;  // In columns that otherwise have none.
  };

  [[nodiscard]] CellKind kind_of(std::string_view text) const;
  [[nodiscard]] Contrast contrast(const SampleRow& row) const;
  [[nodiscard]] bool replaces(std::size_t header, std::size_t start) const;
  [[nodiscard]] bool recurs_below(std::size_t row) const;

  SampleRows rows_;
  const CellParser* parser_;
  std::vector<ColumnLook> columns_;
  bool has_values_ = false;
};

}  // namespace featureboost
