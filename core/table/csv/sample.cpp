#include "table/csv/sample.hpp"

#include <algorithm>
#include <utility>

#include "table/csv/number_cell.hpp"
#include "table/limits.hpp"
#include "table/spelling.hpp"

namespace featureboost {
namespace {

constexpr std::size_t sample_size = 200;
constexpr std::string_view delimiters = ",;\t|";

std::size_t rows_of_width(SampleRows rows, std::size_t width) {
  return std::count_if(rows.begin(), rows.end(), [&](const SampleRow& row) {
    return row.cells.size() == width && row.fault.kind == QuoteFault::none;
  });
}

// The share of cells with no other delimiter in them, unless as a number's mark. It tells that
// "1,5;2,5" is two numbers rather than three cells.
double clean_share(SampleRows rows) {
  double clean = 0;
  double all = 0;
  for (const SampleRow& row : rows) {
    for (const std::string& cell : row.cells) {
      clean += cell.find_first_of(delimiters) == std::string::npos || number_cell(cell) ? 1 : 0;
      ++all;
    }
  }
  return clean / all;
}

// A name above lines such as "1,5" is one column of numbers, not a title above two.
bool is_one_column_of_numbers(Head head, std::size_t skip_lines) {
  const std::vector<SampleRow> rows = take_sample(head, ';', skip_lines);
  return rows.size() > 1 && !rows[0].is_comment() && rows_of_width(rows, 1) == rows.size() &&
         rows[0].cells[0].find(',') == std::string::npos && clean_share(rows) == 1;
}

}  // namespace

std::size_t SampleRow::filled_count() const {
  return std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return !cell.empty(); });
}

bool is_blank(std::string_view cell) {
  if (!cell.empty() && is_ascii(cell[0]) && cell[0] > ',' && cell[0] != ';') return false;
  return trim(cell).find_first_not_of(",;") == std::string_view::npos;
}

std::vector<SampleRow> take_sample(Head head, char delimiter, std::size_t skip_lines) {
  Tokeniser tokeniser(delimiter, skip_lines);
  tokeniser.append(head.text);
  tokeniser.close();

  std::vector<SampleRow> rows;
  bool follows_blank = false;
  while (rows.size() < sample_size) {
    const Record* record = tokeniser.next();
    if (!record) {
      if (!head.is_whole && rows.size() > 1) rows.pop_back();  // It may have been cut short.
      break;
    }
    SampleRow row{{}, record->line, tokeniser.lines_read(), follows_blank, record->fault};
    // One cell over the limit is enough for the file to be refused.
    for (const auto cell : record->cells.first(std::min(record->cells.size(), most_columns + 1))) {
      row.cells.emplace_back(is_blank(cell) ? "" : trim(cell));
    }
    follows_blank = row.filled_count() == 0 && row.fault.kind == QuoteFault::none;
    if (!follows_blank) rows.push_back(std::move(row));
  }
  return rows;
}

std::size_t usual_width(SampleRows rows) {
  const auto is_split = [](const SampleRow& row) { return row.cells.size() > 1; };
  const SampleRows table =
      rows.subspan(std::find_if(rows.begin(), rows.end(), is_split) - rows.begin());
  const std::size_t split = std::count_if(table.begin(), table.end(), is_split);
  if (table.size() < rows.size() && (split < 2 || 2 * split <= table.size())) return 1;

  std::size_t width = 1;
  std::size_t most = 0;
  for (const SampleRow& row : table) {
    const std::size_t count = is_split(row) ? rows_of_width(table, row.cells.size()) : 0;
    if (count <= most) continue;
    most = count;
    width = row.cells.size();
  }
  return width;
}

std::optional<char> declared_delimiter(std::string_view text) {
  text = without_byte_order_mark(text);
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 6 || !is_word(text.substr(0, 4), "sep=")) return std::nullopt;
  const char declared = text[4];
  const bool is_usable = is_ascii(declared) && std::string_view("\"\r\n").find(declared) > 2;
  const bool ends_there = text[5] == declared || text.find_first_of("\"\r\n", 5) == 5;
  return is_usable && ends_there ? std::optional(declared) : std::nullopt;
}

char guess_delimiter(Head head, std::size_t skip_lines) {
  char best = ',';
  std::pair<std::size_t, double> best_score{0, 0};
  for (const char delimiter : delimiters) {
    std::vector<SampleRow> rows = take_sample(head, delimiter, skip_lines);
    const auto is_comment = [](const SampleRow& row) { return row.is_comment(); };
    auto first = std::find_if_not(rows.begin(), rows.end(), is_comment);
    if (first == rows.end()) first = rows.begin();
    const SampleRows table = SampleRows(rows).subspan(first - rows.begin());
    const std::size_t width = usual_width(table);
    if (width == 1) continue;
    const std::pair score{rows_of_width(table, width), clean_share(table)};
    if (score <= best_score) continue;
    best_score = score;
    best = delimiter;
  }
  const bool splits_at_commas = best == ',' && best_score.first > 0;
  return splits_at_commas && is_one_column_of_numbers(head, skip_lines) ? ';' : best;
}

}  // namespace featureboost
