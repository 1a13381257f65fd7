#include "table/csv/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/wording.hpp"
#include "table/limits.hpp"

namespace featureboost {
namespace {

constexpr std::size_t least_head_size = std::size_t{128} << 10;
constexpr std::size_t least_head_lines = 40;
constexpr std::size_t most_waiting_cells = 16384;

std::size_t line_count(std::string_view text) {
  return std::max(std::count(text.begin(), text.end(), '\n'),
                  std::count(text.begin(), text.end(), '\r'));
}

bool is_empty(const ColumnReader& column) {
  const auto forms = column.evidence().tally.forms();
  return std::all_of(forms.begin(), forms.end(),
                     [](const CellForm& form) { return is_blank(form.example); });
}

}  // namespace

CsvReader::CsvReader(CsvOptions options)
    : options_(std::move(options)), parser_(options_.missing), head_size_(least_head_size) {}

void CsvReader::read(std::string_view slice) {
  if (layout_) {
    tokeniser_->append(slice);
    return read_records();
  }
  head_ += slice;
  for (; head_.size() >= head_size_; head_size_ *= 2) {
    const Head start{std::string_view(head_).substr(0, head_size_)};
    const std::size_t skipped = options_.skip_lines.value_or(0);
    const std::size_t lines = line_count(start.text);
    const bool is_long = head_size_ > most_row_bytes && lines >= skipped;
    if (is_long || lines >= skipped + least_head_lines) return begin_table(start);
  }
}

void CsvReader::begin_table(Head head) {
  layout_ = std::make_unique<Layout>(find_layout(head, options_));
  for (const LayoutColumn& column : layout_->columns) {
    ColumnReader& trial = columns_.emplace_back(column.name, column.asked, Reading{}, parser_);
    for (const SampleRow& row : layout_->first_rows)
      trial.add(row.cell(columns_.size() - 1), row.line);
  }
  layout_->first_rows = std::vector<SampleRow>();
  revise_readings(true);
  begin_pass();
  read(std::exchange(head_, {}));
}

void CsvReader::begin_pass() {
  tokeniser_ = std::make_unique<Tokeniser>(layout_->delimiter, layout_->lines_above_data);
  filter_ =
      std::make_unique<RowFilter>(*layout_, [this](auto cells, std::size_t line, bool was_held) {
        add_row(cells, line);
        if (was_held || waiting_lines_.size() == most_waiting_) store_rows();
      });
  most_waiting_ = std::clamp<std::size_t>(most_waiting_cells / columns_.size(), 1, 128);
  waiting_cells_.resize(most_waiting_ * columns_.size());
}

void CsvReader::read_records() {
  while (const Record* record = tokeniser_->next()) filter_->add(*record);
  store_rows();
}

void CsvReader::add_row(std::span<const std::string_view> cells, std::size_t line) {
  std::string_view* row = &waiting_cells_[waiting_lines_.size()];
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_padding = i >= layout_->needed_cells && is_blank(cells[i]);
    row[i * most_waiting_] = is_padding ? std::string_view() : cells[i];
  }
  waiting_lines_.push_back(line);
}

void CsvReader::store_rows() {
  for (const std::size_t i : unread_)
    columns_[i].add_all(&waiting_cells_[i * most_waiting_], waiting_lines_);
  waiting_lines_.clear();
}

// Starts afresh each column whose tally calls for another reading. After a trial, that is all.
void CsvReader::revise_readings(bool is_trial) {
  std::vector<const ColumnEvidence*> evidence;
  evidence.reserve(columns_.size());
  for (const ColumnReader& column : columns_) evidence.push_back(&column.evidence());
  habits_ = file_habits(evidence, options_, layout_->delimiter);

  unread_.clear();
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    Reading reading = choose_reading(*evidence[i], habits_);
    if (!is_trial && columns_[i].agrees_with(reading)) continue;
    columns_[i] = ColumnReader(evidence[i]->name, evidence[i]->asked, std::move(reading), parser_);
    unread_.push_back(i);
  }
}

bool CsvReader::end_pass() {
  if (!layout_) begin_table({.text = head_, .is_whole = true});
  tokeniser_->close();
  read_records();
  const std::vector<Note> row_notes = filter_->finish();

  Table& table = result_.table;
  if (!std::exchange(is_first_pass_, false)) {
    if (filter_->row_count() == table.row_count) return false;
    throw Error("unreadable", "The file changed while it was being read. Try again.");
  }
  table.row_count = filter_->row_count();
  if (table.row_count == 0) {
    throw Error("no-rows", "The file has a header but no rows of data below it.");
  }
  table.notes = layout_->notes;
  table.notes.insert(table.notes.end(), row_notes.begin(), row_notes.end());
  revise_readings(false);
  begin_pass();
  return !unread_.empty();
}

// A delimiter at the end of every line makes a last column with no name and no cells.
void CsvReader::drop_padding_columns() {
  while (columns_.size() > 1 && !layout_->columns[columns_.size() - 1].is_named &&
         is_empty(columns_.back())) {
    columns_.pop_back();
  }
}

void CsvReader::finish(Work& work) {
  drop_padding_columns();
  check_table_size(result_.table.row_count, columns_.size());
  result_.dialect = {.delimiter = std::string(1, layout_->delimiter),
                     .decimal = decimal_name(habits_.decimal.convention),
                     .header = layout_->has_header,
                     .skip_lines = layout_->lines_above_table};

  work.each(columns_.size(), [this, &work](std::size_t i) {
    auto& [table, dialect] = result_;
    const ColumnEvidence& evidence = columns_[i].evidence();
    if (layout_->has_header && layout_->header[i].empty()) {
      table.notes.push_back({"unnamed-column",
                             fill("Column {} has no name, so it is called {}.",
                                  {count_text(i + 1), quote(evidence.name)}),
                             evidence.name});
    }
    explain_reading(evidence, habits_, table.notes);
    std::vector<std::string>& spellings = table.missing_spellings.emplace_back();
    table.columns.push_back(columns_[i].finish(table.notes, spellings));
    for (const std::string& spelling : spellings) {
      if (std::count(dialect.missing.begin(), dialect.missing.end(), spelling) == 0)
        dialect.missing.push_back(spelling);
    }
    if (table.columns.back().type() == ColumnType::date &&
        depends_on_convention(evidence.tally, CellKind::date)) {
      dialect.date_order = date_order_name(habits_.date_order.convention);
    }
    work.report((i + 1.0) / columns_.size());
  });
}

CsvResult read_csv(std::string_view text, const CsvOptions& options, std::size_t slice_size) {
  CsvReader reader(options);
  do {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view slice = rest.substr(0, slice_size);
      reader.read(slice);
      rest.remove_prefix(slice.size());
    }
  } while (reader.end_pass());
  Work work;
  reader.finish(work);
  work.finish();
  return std::move(reader.result());
}

}  // namespace featureboost
