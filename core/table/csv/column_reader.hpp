// Stores one column's cells under a given reading, and tallies them to show whether it was right.

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/csv/spelling_index.hpp"
#include "table/csv/typing.hpp"

namespace featureboost {

class ColumnReader {
 public:
  // The parser must outlive this.
  ColumnReader(std::string name, std::optional<ColumnType> asked, Reading reading,
               const CellParser& parser);

  // Takes a cell for each of these lines.
  void add_all(const std::string_view* cells, std::span<const std::size_t> lines);
  void add(std::string_view text, std::size_t line) { add_all(&text, {&line, 1}); }

  [[nodiscard]] const ColumnEvidence& evidence() const { return evidence_; }

  // Whether what is stored is what this reading would have stored.
  [[nodiscard]] bool agrees_with(const Reading& reading) const;

  // Gives up what is stored. Adds the spellings that it read as missing to `missing`.
  [[nodiscard]] Column finish(std::vector<Note>& notes, std::vector<std::string>& missing);

 private:
  void add_cell(std::string_view text, std::size_t line);
  [[nodiscard]] bool add_plain_number(std::string_view text, std::size_t line);
  void add_value(std::string_view text, std::size_t line);
  void add_level(std::string_view text, std::size_t line);
  [[nodiscard]] Column finish_levels(std::vector<Note>& notes, std::vector<std::string>& missing);

  ColumnEvidence evidence_;
  Reading reading_;
  const CellParser* parser_;
  PackedNumbers values_;  // Or indices among the spellings.
  SpellingIndex spellings_;
  std::vector<Tally::Index> form_of_spelling_;
};

}  // namespace featureboost
