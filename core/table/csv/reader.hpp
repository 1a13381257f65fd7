// Reads UTF-8 CSV text into a table, a slice at a time.
//
// The text is not kept. Each column is stored as its first rows suggest, and tallied. Where the
// whole tally calls for another reading, the text is asked for again and those columns are redone:
//
//   CsvReader reader(options);
//   do {
//     for (slice : text) reader.read(slice);
//   } while (reader.end_pass());
//   reader.finish(work);
//
// The result does not depend on where the slices end. After an Error the reader is of no more use.

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/work.hpp"
#include "table/csv/column_reader.hpp"
#include "table/csv/row_filter.hpp"

namespace featureboost {

// How a file was read, as the API spells its options.
struct Dialect {
  std::string delimiter{};
  std::string decimal{};
  std::optional<std::string> date_order{};  // Only if any date depends on it.
  bool header = true;
  std::size_t skip_lines = 0;
  std::vector<std::string> missing{};
};

struct CsvResult {
  Table table{};
  Dialect dialect{};
};

class CsvReader {
 public:
  explicit CsvReader(CsvOptions options);
  CsvReader(const CsvReader&) = delete;  // Its parts point at each other.
  CsvReader& operator=(const CsvReader&) = delete;

  void read(std::string_view slice);

  // Returns whether the text must be read again from its start, which happens at most once.
  [[nodiscard]] bool end_pass();

  // Queues the steps that fill in the result.
  void finish(Work& work);

  [[nodiscard]] CsvResult& result() { return result_; }

 private:
  void begin_table(Head head);
  void begin_pass();
  void read_records();
  void add_row(std::span<const std::string_view> cells, std::size_t line);
  void store_rows();
  void revise_readings(bool is_trial);
  void drop_padding_columns();

  CsvOptions options_;
  CellParser parser_;
  std::string head_;  // The text so far, until the layout is known.
  std::size_t head_size_;
  std::unique_ptr<Layout> layout_;
  std::unique_ptr<Tokeniser> tokeniser_;
  std::unique_ptr<RowFilter> filter_;
  std::vector<ColumnReader> columns_;
  std::vector<std::size_t> unread_;  // The columns that this pass is for.

  // Rows wait here to be stored a column at a time, which makes branches easier to predict and lets
  // look-ups overlap.
  std::size_t most_waiting_ = 0;
  std::vector<std::string_view> waiting_cells_;  // By column.
  std::vector<std::size_t> waiting_lines_;

  Habits habits_;
  bool is_first_pass_ = true;
  CsvResult result_;
};

// All of the above, for text that is at hand.
[[nodiscard]] CsvResult read_csv(std::string_view text, const CsvOptions& options = {},
                                 std::size_t slice_size = std::string_view::npos);

}  // namespace featureboost
