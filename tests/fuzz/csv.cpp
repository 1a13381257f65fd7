// Any bytes give a sound table or an Error, and the same one however they are sliced.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "table/csv/reader.hpp"
#include "table/distribution.hpp"

namespace featureboost {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// The last byte of the input doubles as the choice of options, so that a seed is plain CSV. A line
// feed chooses none.
CsvOptions options_from(std::uint8_t byte) {
  const unsigned bits = byte ^ '\n';
  CsvOptions options;
  if (bits & 1) options.header = (bits & 2) != 0;
  if (bits & 2) options.delimiter = bits & 4 ? ' ' : ';';
  if (bits & 4) options.decimal = options.date_order = static_cast<Convention>(bits & 1);
  if (bits & 8) options.skip_lines = bits & 3;
  if (bits & 16) options.missing = {"-1", "x"};
  if (bits & 32) options.types = {{bits & 1 ? "column1" : "a", static_cast<ColumnType>(bits >> 6)}};
  return options;
}

void describe_column(const Column& column, Rows rows, std::string& text) {
  text += column.name() + std::string(name_of(column.type()));
  std::size_t missing = 0;
  for (const double value : column.gather(rows)) {
    require(!std::isinf(value));
    missing += std::isnan(value) ? 1 : 0;
    const bool is_level = column.has_levels() && !std::isnan(value);
    text += is_level ? column.levels().at(static_cast<std::size_t>(value)) : std::to_string(value);
  }
  require(missing == column.missing_count());

  if (column.has_levels()) {
    for (const LevelCount& entry : commonest_levels(column, rows)) require(entry.count > 0);
    return;
  }
  std::size_t counted = 0;
  for (const std::uint32_t count : histogram(column, rows).counts) counted += count;
  require(counted + missing == rows.size());
}

// Everything that a user could see of the outcome.
std::string outcome(std::string_view csv, const CsvOptions& options, std::size_t slice_size) {
  try {
    const Table table = read_csv(csv, options, slice_size).table;
    require(table.row_count > 0 && !table.columns.empty());
    std::string text;
    for (const Note& note : table.notes) text += note.message;
    for (const Column& column : table.columns) {
      require(!column.name().empty() && &table.column(column.name(), "{}") == &column);
      describe_column(column, table.all_rows(), text);
    }
    return text;
  } catch (const Error& error) {
    return error.note().message;
  }
}

// The reader holds short text back whole, so the tokeniser is also given slices directly.
std::string records(std::string_view csv, std::size_t slice_size) {
  Tokeniser tokeniser(',', csv.size() % 2);
  std::string text;
  for (bool is_open = true; is_open;) {
    const std::string_view slice = csv.substr(0, slice_size);
    csv.remove_prefix(slice.size());
    tokeniser.append(slice);
    is_open = !slice.empty();
    if (!is_open) tokeniser.close();
    while (const Record* record = tokeniser.next()) {
      text += std::to_string(record->line) + std::to_string(record->fault.kind);
      for (const std::string_view cell : record->cells) text.append(cell).append("|");
    }
  }
  return text;
}

}  // namespace
}  // namespace featureboost

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace featureboost;
  const std::string_view csv(reinterpret_cast<const char*>(data), size);
  const CsvOptions options = options_from(size == 0 ? '\n' : data[size - 1]);
  const std::size_t slice_size = 1 + size % 7;
  require(outcome(csv, options, size) == outcome(csv, options, slice_size));
  require(records(csv, size) == records(csv, slice_size));
  return 0;
}
