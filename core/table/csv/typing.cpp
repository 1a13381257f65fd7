#include "table/csv/typing.hpp"

#include <algorithm>

#include "base/wording.hpp"
#include "table/csv/number_cell.hpp"

namespace featureboost {
namespace {

// How many cells are of some forms, and the first of them in the file.
struct Cells {
  std::size_t count = 0;
  const CellForm* first = nullptr;

  void add(const CellForm& form) {
    count += form.count;
    if (form.count > 0 && (!first || form.line < first->line)) first = &form;
  }
};

Cells cells_where(const Tally& tally, auto&& matches) {
  Cells cells;
  for (const CellForm& form : tally.forms()) {
    if (matches(form)) cells.add(form);
  }
  return cells;
}

Cells cells_of(const Tally& tally, CellKind kind, Fit fit) {
  return cells_where(tally,
                     [&](const CellForm& form) { return form.kind == kind && form.fit == fit; });
}

Fit only(Convention convention) { return static_cast<Fit>(convention); }
Convention other(Convention convention) { return static_cast<Convention>(1 - convention); }

// The convention that more of the cells need.
std::optional<Convention> own_convention(const Tally& tally, CellKind kind) {
  const std::size_t first = cells_of(tally, kind, Fit::first_only).count;
  const std::size_t second = cells_of(tally, kind, Fit::second_only).count;
  if (first == second) return std::nullopt;
  return static_cast<Convention>(second > first);
}

Convention choose_convention(const Tally& tally, CellKind kind, const Habit& habit) {
  const bool option_fits =
      habit.source == Habit::option && (cells_of(tally, kind, Fit::ambiguous).count > 0 ||
                                        cells_of(tally, kind, only(habit.convention)).count > 0);
  return option_fits ? habit.convention : own_convention(tally, kind).value_or(habit.convention);
}

// $12 and 12 are the same amount. Whether 12% and 12 are, or 12 kg and 12, is not known.
void choose_unit(const Tally& tally, Reading& reading) {
  const auto count = [&](const std::string& unit) {
    const auto has_unit = [&](const CellForm& form) {
      return form.kind == CellKind::number && form.unit == unit;
    };
    return cells_where(tally, has_unit).count;
  };
  std::size_t most = 0;
  for (const CellForm& form : tally.forms()) {
    if (form.unit.empty() || count(form.unit) <= most) continue;
    most = count(form.unit);
    reading.unit = form.unit;
  }
  if (is_currency(reading.unit)) return;
  reading.takes_bare = most <= count("");
  if (reading.takes_bare) reading.unit.clear();
}

// The best way to read a column as values, and how well that goes.
struct Attempt {
  Reading reading;
  Cells taken{};
  Cells refused{};
};

Attempt attempt(const Tally& tally, CellKind kind, const Habits& habits) {
  Attempt result{{kind, choose_convention(tally, kind, habits.of(kind))}};
  if (kind == CellKind::number) choose_unit(tally, result.reading);
  for (const CellForm& form : tally.forms()) {
    if (form.kind == CellKind::missing) continue;
    (result.reading.accepts(form) ? result.taken : result.refused).add(form);
  }
  return result;
}

Attempt best_attempt(const ColumnEvidence& column, const Habits& habits) {
  const Attempt numbers = attempt(column.tally, CellKind::number, habits);
  const Attempt dates = attempt(column.tally, CellKind::date, habits);
  const bool is_date =
      column.asked ? column.asked == ColumnType::date : dates.taken.count > numbers.taken.count;
  return is_date ? dates : numbers;
}

// A tenth of the cells, or one or two in a short column.
bool has_few_strays(const Attempt& values) {
  const std::size_t strays = values.refused.count;
  return values.taken.count >= (strays <= 2 ? 2 : 9) * strays;
}

// Postcodes and account numbers. Among decimals, 007 is only padded.
Cells codes(const Tally& tally) {
  const bool has_decimals = depends_on_convention(tally, CellKind::number);
  return has_decimals ? Cells{} : cells_of(tally, CellKind::code, Fit::alike);
}

bool is_read_as_values(const ColumnEvidence& column, const Attempt& values) {
  if (column.asked) return column.asked == ColumnType::number || column.asked == ColumnType::date;
  // With no value beside it, "None" is a level rather than a gap.
  const auto is_answer = [](const CellForm& form) {
    return !form.unit.empty() && !is_missing_level(form.unit);
  };
  if (values.taken.count == 0 && cells_where(column.tally, is_answer).count > 0) return false;
  return has_few_strays(values) &&
         (values.reading.kind == CellKind::date || codes(column.tally).count == 0);
}

Habit habit_of(std::span<const ColumnEvidence* const> columns, CellKind kind,
               std::optional<Convention> option) {
  if (option) return {*option, Habit::option};
  int lead = 0;  // Of the second convention over the first.
  for (const ColumnEvidence* column : columns) {
    const Attempt values = best_attempt(*column, {});
    const auto own = own_convention(column->tally, kind);
    if (own && values.reading.kind == kind && has_few_strays(values)) lead += *own ? 1 : -1;
  }
  return {static_cast<Convention>(lead > 0), lead == 0 ? Habit::guessed : Habit::other_columns};
}

bool any_ambiguous_has(std::span<const ColumnEvidence* const> columns, CellKind kind, char mark) {
  return std::any_of(columns.begin(), columns.end(), [&](const ColumnEvidence* column) {
    const CellForm* first = cells_of(column->tally, kind, Fit::ambiguous).first;
    return first && first->example.find(mark) != std::string::npos;
  });
}

Note note_at(const char* code, const ColumnEvidence& column, const CellForm& form,
             std::string_view pattern, std::initializer_list<std::string_view> values = {}) {
  return {code,
          fill("Line {}, column {}: {} {}", {count_text(form.line), quote(column.name),
                                             quote(form.example), fill(pattern, values)}),
          column.name, form.line};
}

std::string_view noun(CellKind kind) { return kind == CellKind::date ? "date" : "number"; }

void explain_convention(const ColumnEvidence& column, const Reading& reading, const Habits& habits,
                        std::vector<Note>& notes) {
  const Habit& habit = habits.of(reading.kind);
  const bool is_date = reading.kind == CellKind::date;
  constexpr std::array<std::string_view, 4> ways{"a decimal point", "a decimal comma",
                                                 "the day first", "the month first"};
  const std::string_view way = ways[(is_date ? 2 : 0) + reading.convention];
  const CellForm* proof = cells_of(column.tally, reading.kind, only(reading.convention)).first;
  const CellForm* doubt = cells_of(column.tally, reading.kind, Fit::ambiguous).first;

  if (proof && reading.convention != habit.convention && (doubt || habit.source == Habit::option)) {
    notes.push_back(note_at("own-convention", column, *proof,
                            "can only have {}, so this column was read that way.", {way}));
  }
  if (!doubt || proof || habit.source == Habit::option) return;
  // Between commas, 1.234 is as plain as a number gets.
  const bool has_point = doubt->example.find('.') != std::string::npos;
  if (!is_date && habits.delimiter == ',' && reading.convention == decimal_point && has_point)
    return;

  const Convention second = other(reading.convention);
  const std::string outcome =
      is_date
          ? fill("with {}", {way})
          : "as " + number_text(
                        number_cell(doubt->example).value_or(Cell{}).values[reading.convention]);
  notes.push_back(note_at(
      is_date ? "ambiguous-date" : "ambiguous-number", column, *doubt,
      "is ambiguous, and was read {}{}. If that is wrong, set {} to {}.",
      {outcome, habit.source == Habit::other_columns ? " to match the rest of the file" : "",
       is_date ? "dateOrder" : "decimal",
       quote(is_date ? date_order_name(second) : decimal_name(second))}));
}

void explain_values(const ColumnEvidence& column, const Attempt& values, std::vector<Note>& notes) {
  const Reading& reading = values.reading;
  if (values.refused.first && !values.taken.first) {
    const Note note = note_at("wrong-type", column, *values.refused.first,
                              "is not a {}, nor is any other cell. Choose another type for it.",
                              {noun(reading.kind)});
    throw Error(note.code, note.message, note.column, note.line);
  }
  if (values.refused.first) {
    notes.push_back(note_at("stray-cells", column, *values.refused.first,
                            "is not a {} like the others, so it was read as missing ({} in all). "
                            "Correct it, or set the column's type to category.",
                            {noun(reading.kind), count_text(values.refused.count, "such cell")}));
  }
  if (reading.unit.empty()) return;
  notes.push_back({"unit",
                   fill("Column {} was read as numbers, leaving out the {} beside them.",
                        {quote(column.name), quote(reading.unit)}),
                   column.name});
}

void explain_levels(const ColumnEvidence& column, const Attempt& values, std::vector<Note>& notes) {
  const std::string_view kind = noun(values.reading.kind);
  if (values.taken.count == 0) return;
  if (const CellForm* code = codes(column.tally).first; code && has_few_strays(values)) {
    notes.push_back(note_at("codes", column, *code,
                            "would lose digits as a number, so the column was read as labels. If "
                            "it holds amounts, set its type to number."));
  } else if (values.refused.first && 4 * values.taken.count >= values.refused.count &&
             is_symbol(values.reading.unit)) {
    notes.push_back(note_at("mixed-column", column, *values.refused.first,
                            "is not a {} like others there ({} in all), so the column was read as "
                            "labels. Set its type to {} to read such cells as missing.",
                            {kind, count_text(values.refused.count, "such cell"), kind}));
  }
}

}  // namespace

bool Reading::accepts(const CellForm& form) const {
  const CellKind found = form.kind == CellKind::code ? CellKind::number : form.kind;
  return found == kind && form.fit != only(other(convention)) &&
         (form.unit.empty() ? takes_bare : form.unit == unit);
}

Habits file_habits(std::span<const ColumnEvidence* const> columns, const CsvOptions& options,
                   char delimiter) {
  Habits habits{habit_of(columns, CellKind::number, options.decimal),
                habit_of(columns, CellKind::date, options.date_order), delimiter};
  // Spreadsheets write semicolons where the comma is the decimal mark, and there the day is first.
  if (habits.decimal.source == Habit::guessed && delimiter == ';' &&
      any_ambiguous_has(columns, CellKind::number, ',')) {
    habits.decimal.convention = decimal_comma;
  }
  if (habits.date_order.source == Habit::guessed && delimiter != ';' &&
      habits.decimal.convention == decimal_point &&
      any_ambiguous_has(columns, CellKind::date, '/')) {
    habits.date_order.convention = month_first;
  }
  return habits;
}

Reading choose_reading(const ColumnEvidence& column, const Habits& habits) {
  const Attempt values = best_attempt(column, habits);
  return is_read_as_values(column, values) ? values.reading : Reading{.kind = CellKind::word};
}

bool depends_on_convention(const Tally& tally, CellKind kind) {
  const auto depends = [&](const CellForm& form) {
    return form.kind == kind && form.fit != Fit::alike;
  };
  return cells_where(tally, depends).count > 0;
}

void explain_reading(const ColumnEvidence& column, const Habits& habits, std::vector<Note>& notes) {
  const Attempt values = best_attempt(column, habits);
  if (is_read_as_values(column, values)) {
    explain_values(column, values, notes);
    explain_convention(column, values.reading, habits, notes);
  } else if (!column.asked) {
    explain_levels(column, values, notes);
  }
}

}  // namespace featureboost
