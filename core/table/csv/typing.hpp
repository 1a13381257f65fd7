// Decides from a column's tally how to read it, and tells the user whatever that leaves in doubt.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/csv/options.hpp"
#include "table/csv/tally.hpp"

namespace featureboost {

struct Reading {
  CellKind kind = CellKind::number;  // Or date, or word for a category or text.
  Convention convention{};
  std::string unit{};
  bool takes_bare = true;  // Numbers with no unit.

  // Whether such cells have a value. Any other is missing.
  [[nodiscard]] bool accepts(const CellForm& form) const;

  bool operator==(const Reading&) const = default;
};

// What columns follow when their own cells do not decide.
struct Habit {
  Convention convention{};
  enum Source : std::uint8_t { guessed, other_columns, option } source = guessed;
};

struct Habits {
  Habit decimal{};
  Habit date_order{};
  char delimiter = ',';

  [[nodiscard]] const Habit& of(CellKind kind) const {
    return kind == CellKind::date ? date_order : decimal;
  }
};

struct ColumnEvidence {
  std::string name;
  std::optional<ColumnType> asked{};
  Tally tally{};
};

[[nodiscard]] Habits file_habits(std::span<const ColumnEvidence* const> columns,
                                 const CsvOptions& options, char delimiter);

[[nodiscard]] Reading choose_reading(const ColumnEvidence& column, const Habits& habits);

// Whether the column's values depend on the reading's convention.
[[nodiscard]] bool depends_on_convention(const Tally& tally, CellKind kind);

// Throws an Error if a type was asked for that no cell has.
void explain_reading(const ColumnEvidence& column, const Habits& habits, std::vector<Note>& notes);

}  // namespace featureboost
