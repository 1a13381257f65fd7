#include "table/csv/header.hpp"

#include <algorithm>

#include "table/csv/number_cell.hpp"
#include "table/table.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_title_rows = 60;

bool is_year(std::string_view text) {
  const double value = text.size() == 4 && text.find('.') == std::string_view::npos
                           ? plain_number(text).value_or(0)
                           : 0;
  return value >= 1700 && value <= 2200;
}

bool is_bracketed(std::string_view text) {
  return (text.starts_with('(') && text.ends_with(')')) ||
         (text.starts_with('[') && text.ends_with(']'));
}

// No unit, or the rule under a Markdown table's header.
bool is_dashes(std::string_view text) {
  return text.find_first_not_of("-:") == std::string_view::npos;
}

// "m/s2" may be a unit, but "about 5" is a number gone wrong.
bool could_be_unit(std::string_view text) {
  const std::size_t digit = std::find_if(text.begin(), text.end(), is_digit) - text.begin();
  return is_bracketed(text) || digit == text.size() ||
         (digit > 0 && (is_ascii_letter(text[digit - 1]) || text[digit - 1] == '^'));
}

}  // namespace

HeaderFinder::HeaderFinder(SampleRows rows, const CellParser& parser)
    : rows_(rows), parser_(&parser) {
  // The second half lies below any header.
  const SampleRows body = rows.subspan(rows.size() / 2);
  for (const SampleRow& row : body) columns_.resize(std::max(columns_.size(), row.cells.size()));
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    std::size_t numbers = 0;
    std::size_t dates = 0;
    std::size_t words = 0;
    for (const SampleRow& row : body) {
      // A lone cell under a table is a footnote.
      if (row.cells.size() == 1 && columns_.size() > 1) continue;
      const CellKind kind = kind_of(row.cell(column));
      numbers += kind == CellKind::number ? 1 : 0;
      dates += kind == CellKind::date ? 1 : 0;
      words += kind == CellKind::word ? 1 : 0;
      columns_[column].has_years |= is_year(row.cell(column));
    }
    if (numbers + dates == 0 || std::max(numbers, dates) < words) continue;
    columns_[column].kind = numbers >= dates ? CellKind::number : CellKind::date;
    has_values_ = true;
  }
}

// A name such as "5 stars" is a word here, though it would pass for a number with a unit.
CellKind HeaderFinder::kind_of(std::string_view text) const {
  const Cell cell = parser_->parse(text);
  if (cell.kind == CellKind::code) return CellKind::number;
  return cell.kind == CellKind::number && !is_symbol(cell.unit) ? CellKind::word : cell.kind;
}

bool HeaderFinder::holds_values(std::size_t column) const {
  return column < columns_.size() && columns_[column].kind != CellKind::word;
}

HeaderFinder::Contrast HeaderFinder::contrast(const SampleRow& row) const {
  Contrast found;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const CellKind kind = holds_values(column) ? kind_of(row.cells[column]) : CellKind::missing;
    if (kind == CellKind::missing) continue;
    if (kind != columns_[column].kind) {
      ++found.words;
    } else if (is_year(row.cells[column]) && !columns_[column].has_years) {
      ++found.years;
    } else {
      ++found.values;
    }
  }
  return found;
}

// Whether a later row is the header, and all from `start` down to it only lead up to the table.
bool HeaderFinder::replaces(std::size_t header, std::size_t start) const {
  const SampleRow& names = rows_[header];
  const Contrast found = contrast(names);
  if (has_values_ && found.words + found.years <= found.values) return false;

  bool all_slighter = true;
  std::size_t data_rows = 0;
  for (const SampleRow& row : rows_.subspan(start, header - start)) {
    const std::size_t filled = row.filled_count();
    // With no values to contrast with, any row could be the header, so ask for more.
    const bool is_slighter = has_values_
                                 ? row.is_comment() || filled < names.filled_count()
                                 : !row.cells[0].empty() && 2 * filled <= names.filled_count();
    all_slighter = all_slighter && is_slighter;
    data_rows += contrast(row).values > 0 ? 1 : 0;
  }
  // A blank line sets details of an export apart, even when they are as wide as the table.
  const bool is_set_apart = has_values_ && names.follows_blank && data_rows < 2 &&
                            found.values == 0 &&
                            names.filled_count() >= rows_[start].filled_count();
  return all_slighter || is_set_apart;
}

std::size_t HeaderFinder::table_start() const {
  const std::size_t width = usual_width(rows_);
  const auto is_title = [&](const SampleRow& row) {
    return row.cells.size() != width && (row.cells.size() == 1 || row.is_comment());
  };
  std::size_t start = 0;
  while (start + 1 < rows_.size() && is_title(rows_[start])) ++start;
  const std::size_t end = std::min(start + most_title_rows, rows_.size() - 1);
  for (std::size_t row = start + 1; row < end; ++row) {
    if (replaces(row, start)) start = row;
  }
  return start;
}

// Levels come up again in their columns. Names do not.
bool HeaderFinder::recurs_below(std::size_t row) const {
  const std::vector<std::string>& cells = rows_[row].cells;
  std::vector<std::uint8_t> recurs(cells.size());
  for (const SampleRow& later : rows_.subspan(row + 1)) {
    if (later.cells == cells) continue;  // A header comes again where files were joined.
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (!cells[column].empty() && later.cell(column) == cells[column]) recurs[column] = 1;
    }
  }
  return 2 * static_cast<std::size_t>(std::count(recurs.begin(), recurs.end(), 1)) > cells.size();
}

bool HeaderFinder::is_header(std::size_t row) const {
  const Contrast found = contrast(rows_[row]);
  if (found.words > 0 || found.years > found.values) return true;
  return found.values == 0 && !recurs_below(row);
}

bool HeaderFinder::is_units(std::size_t row) const {
  if (row + 1 >= rows_.size() || rows_[row].fault.kind != QuoteFault::none) return false;
  const Contrast found = contrast(rows_[row]);
  const std::vector<std::string>& cells = rows_[row].cells;
  if (cells.size() > 1 && std::all_of(cells.begin(), cells.end(), is_dashes)) return true;
  if (found.words == 0 || found.values + found.years > 0) return false;

  bool has_labels = false;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (kind_of(cells[column]) == CellKind::missing) continue;
    if (holds_values(column) && !could_be_unit(cells[column])) return false;
    has_labels = has_labels || (!holds_values(column) && !is_bracketed(cells[column]));
  }
  // "Ann,unknown" is a row of data.
  return !has_labels || found.words >= 3 || std::any_of(cells.begin(), cells.end(), is_bracketed);
}

}  // namespace featureboost
