// Passes on the records below the header that are rows of data. It leaves out blank rows, comments,
// repeats of the header, and the totals and footnotes that end a file.
//
// It depends on the layout alone, so that every pass over a file gives the same rows.

#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/csv/layout.hpp"

namespace featureboost {

class RowFilter {
 public:
  // Takes one cell for each column of the layout. The text of a row that was held back lasts only
  // for the call. Any other's is its record's.
  using Sink =
      std::function<void(std::span<const std::string_view> cells, std::size_t line, bool was_held)>;

  // The layout must outlive this.
  RowFilter(const Layout& layout, Sink sink);

  // Throws an Error for a faulty quote, too many cells or too many rows.
  void add(const Record& record);

  // Call after the last record.
  [[nodiscard]] std::vector<Note> finish();

  [[nodiscard]] std::size_t row_count() const { return row_count_; }

 private:
  using Cells = std::span<const std::string_view>;

  // Lines that were all treated in one way, and the first of them.
  struct Lines {
    std::size_t count = 0;
    std::size_t first = 0;
    std::string text{};

    void add(std::size_t line, std::string_view cell);
    void report(const char* code, std::string_view outcome, std::vector<Note>& notes) const;
  };

  struct HeldRow {
    std::vector<std::string> cells;
    std::size_t line = 0;
    std::string label{};
    bool is_total = false;
  };

  [[nodiscard]] bool is_repeated_header(Cells cells) const;
  [[nodiscard]] bool is_footnote(Cells cells) const;
  void release_held();
  void pass_on(Cells cells, std::size_t line, bool was_held = false);

  const Layout* layout_;
  Sink sink_;
  bool has_values_ = false;
  std::size_t row_count_ = 0;
  std::vector<HeldRow> held_;  // They are data if more data follows.
  std::vector<std::string_view> padded_;
  Lines comments_;
  Lines headers_;
  Lines short_rows_;
  Lines inner_totals_;
};

}  // namespace featureboost
