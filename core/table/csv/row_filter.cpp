#include "table/csv/row_filter.hpp"

#include <algorithm>
#include <utility>

#include "base/wording.hpp"
#include "table/csv/cell.hpp"
#include "table/limits.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_held_rows = 30;

constexpr std::string_view total_labels[] = {"total", "totals", "grand total", "subtotal", "sum",
                                             "summe", "gesamt", "totale",      "totaal",   "Итого",
                                             "合计",  "合計",   "总计",        "總計"};

// Also "Total:" and "Total (30 rows)", but not "Total Recall".
bool is_total_label(std::string_view text) {
  if (text.empty() ||
      (is_ascii(text[0]) && std::string_view("tsg").find(ascii_lower(text[0])) > 2)) {
    return false;
  }
  text = trim(text.substr(0, text.find_first_of(":(")));
  return std::any_of(std::begin(total_labels), std::end(total_labels),
                     [&](std::string_view label) { return is_word(text, label); });
}

}  // namespace

void RowFilter::Lines::add(std::size_t line, std::string_view cell) {
  if (count++ > 0) return;
  first = line;
  text = trim(cell);
}

void RowFilter::Lines::report(const char* code, std::string_view outcome,
                              std::vector<Note>& notes) const {
  if (count == 0) return;
  const std::string others =
      count == 1 ? "" : fill(" The same goes for {}.", {count_text(count - 1, "later line")});
  notes.push_back(
      {code,
       fill("Line {}, starting with {}, {}.{}", {count_text(first), quote(text), outcome, others}),
       {},
       first});
}

RowFilter::RowFilter(const Layout& layout, Sink sink) : layout_(&layout), sink_(std::move(sink)) {
  for (const LayoutColumn& column : layout.columns) has_values_ |= column.holds_values;
}

bool RowFilter::is_repeated_header(Cells cells) const {
  const std::vector<std::string>& header = layout_->header;
  return has_values_ && std::equal(cells.begin(), cells.end(), header.begin(), header.end(),
                                   [](std::string_view cell, std::string_view name) {
                                     return trim(cell) == name;
                                   });
}

// Words alone on a line, or padded with delimiters where the first column holds values.
bool RowFilter::is_footnote(Cells cells) const {
  if (layout_->needed_cells < 2) return false;
  if (cells.size() > 1 && !layout_->columns[0].holds_values) return false;
  return std::all_of(cells.begin() + 1, cells.end(), is_blank) &&
         CellParser({}).parse(trim(cells[0])).kind == CellKind::word;
}

void RowFilter::add(const Record& record) {
  const Cells cells = record.cells;
  const bool is_lone = cells.size() == 1 && layout_->needed_cells > 1;
  if (is_lone && cells[0].starts_with('#')) return comments_.add(record.line, cells[0]);
  record.fault.raise();

  const auto filled = std::find_if_not(cells.begin(), cells.end(), is_blank);
  if (filled == cells.end()) {
    // In a file of one column, a missing value and a blank line look much alike.
    const bool is_cell = layout_->columns.size() == 1 &&
                         (record.has_quotes || layout_->columns[0].asked == ColumnType::text);
    if (is_cell) pass_on(cells, record.line);
    return;
  }
  if (is_repeated_header(cells)) return headers_.add(record.line, *filled);

  const std::string_view label = trim(*filled);
  const bool is_total = has_values_ && is_total_label(label);
  if (is_total || is_footnote(cells)) {
    if (held_.size() == most_held_rows) release_held();
    held_.push_back({{cells.begin(), cells.end()}, record.line, std::string(label), is_total});
    return;
  }
  if (!held_.empty()) release_held();
  pass_on(cells, record.line);
}

void RowFilter::release_held() {
  for (const HeldRow& row : std::exchange(held_, {})) {
    if (row.is_total) inner_totals_.add(row.line, row.label);
    pass_on(std::vector<std::string_view>(row.cells.begin(), row.cells.end()), row.line, true);
  }
}

void RowFilter::pass_on(Cells cells, std::size_t line, bool was_held) {
  const std::size_t width = layout_->columns.size();
  if (++row_count_ % 1024 == 0) check_table_size(row_count_, layout_->needed_cells);
  if (cells.size() < width) {
    if (cells.size() < layout_->needed_cells) short_rows_.add(line, cells[0]);
    padded_.assign(cells.begin(), cells.end());
    padded_.resize(width);
    cells = padded_;
  }
  if (!std::all_of(cells.begin() + width, cells.end(), is_blank)) {
    throw Error(
        "too-many-cells",
        fill("Line {} has {}, but the table has {}. Put quotes around any cell that holds "
             "{}, or set delimiter or skipLines.",
             {count_text(line), count_text(cells.size(), "cell"), count_text(width, "column"),
              layout_->delimiter == '\t' ? "a tab" : quote({&layout_->delimiter, 1})}),
        {}, line);
  }
  sink_(cells.first(width), line, was_held);
}

std::vector<Note> RowFilter::finish() {
  // Where "Total" is a level like any other, or there is nothing above to add up, it is data.
  const bool totals_are_data = inner_totals_.count > 0 || row_count_ == 0;
  // So is a lone cell in a file whose rows leave out their last cells.
  const bool lone_cells_are_data = short_rows_.count > 0;
  Lines totals;
  Lines footnotes;
  for (HeldRow& row : std::exchange(held_, {})) {
    if (row.is_total ? totals_are_data : lone_cells_are_data) {
      held_.push_back(std::move(row));
    } else {
      (row.is_total ? totals : footnotes).add(row.line, row.label);
    }
  }
  release_held();

  std::vector<Note> notes;
  comments_.report("comment-lines", "is a comment and was left out", notes);
  headers_.report("repeated-header", "repeats the header and was left out", notes);
  short_rows_.report("short-rows", "has too few cells. Those it lacks were read as missing", notes);
  inner_totals_.report("inner-total", "was kept as data. Remove it if it adds up other rows",
                       notes);
  totals.report("total-row", "is a total and was left out", notes);
  footnotes.report("footnote", "is below the table and was left out", notes);
  return notes;
}

}  // namespace featureboost
