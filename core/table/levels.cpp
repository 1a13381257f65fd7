#include "table/levels.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "base/wording.hpp"

namespace featureboost {
namespace {

constexpr std::size_t few_levels = 20;       // A category, so long as any of them repeats.
constexpr std::size_t few_rows = 10;         // Too few to expect a repeat.
constexpr std::size_t length_of_prose = 80;  // Bytes in an average spelling.

// A block at a time, so that a long column is never unpacked whole.
void for_each_code(const PackedNumbers& codes, auto&& visit) {
  std::vector<std::uint32_t> rows;
  for (std::size_t first = 0; first < codes.size(); first += PackedNumbers::block_size) {
    rows.resize(std::min(PackedNumbers::block_size, codes.size() - first));
    std::iota(rows.begin(), rows.end(), first);
    for (const double code : codes.gather(rows)) visit(code);
  }
}

// Rows with each spelling. None for those that mean missing.
std::vector<std::uint32_t> row_counts(const SpelledColumn& column) {
  std::vector<std::uint32_t> counts(column.spellings.size());
  for_each_code(column.codes, [&](double code) {
    if (!std::isnan(code)) ++counts[static_cast<std::size_t>(code)];
  });
  for (const std::uint32_t i : column.missing) counts[i] = 0;
  return counts;
}

ColumnType likely_type(const SpelledColumn& column) {
  std::size_t rows = column.codes.size() - column.codes.nan_count();
  if (!column.missing.empty()) {
    const std::vector<std::uint32_t> counts = row_counts(column);
    rows = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
  }
  const std::size_t distinct = column.spellings.size() - column.missing.size();
  const bool is_text =
      distinct <= few_levels
          ? distinct == rows && rows >= few_rows
          : 2 * distinct > rows || column.spellings.byte_count() / distinct > length_of_prose;
  return is_text ? ColumnType::text : ColumnType::category;
}

struct Levels {
  PackedStrings names{};
  std::vector<double> of_spelling;  // An index into the names, or NaN.
};

Levels text_levels(const SpelledColumn& column) {
  Levels levels{.of_spelling = std::vector<double>(column.spellings.size())};
  for (const std::uint32_t i : column.missing) levels.of_spelling[i] = NAN;
  for (std::size_t i = 0; i < column.spellings.size(); ++i) {
    if (std::isnan(levels.of_spelling[i])) continue;
    levels.of_spelling[i] = levels.names.size();
    levels.names.push_back(column.spellings[i]);
  }
  return levels;
}

Levels category_levels(const SpelledColumn& column, std::vector<Note>& notes) {
  const std::vector<std::uint32_t> counts = row_counts(column);
  const PackedStrings& spellings = column.spellings;
  std::map<std::string, std::vector<std::uint32_t>> by_key;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    if (counts[i] > 0) by_key[spelling_key(spellings[i])].push_back(i);
  }

  Levels levels{.of_spelling = std::vector<double>(spellings.size(), NAN)};
  bool noted = false;
  for (const auto& [key, group] : by_key) {
    // Ties go by the spelling, so that the order of the rows cannot matter.
    const auto rarer = [&](std::uint32_t a, std::uint32_t b) {
      return counts[a] != counts[b] ? counts[a] < counts[b] : spellings[a] > spellings[b];
    };
    const std::string name = tidy(spellings[*std::max_element(group.begin(), group.end(), rarer)]);
    for (const std::uint32_t i : group) {
      levels.of_spelling[i] = levels.names.size();
      if (noted || group.size() == 1 || tidy(spellings[i]) == name) continue;
      noted = true;
      notes.push_back({"merged-levels",
                       fill("Column {}: spellings as close as {} and {} were read as one level.",
                            {quote(column.name), quote(name), quote(tidy(spellings[i]))}),
                       column.name});
    }
    levels.names.push_back(name);
  }
  return levels;
}

}  // namespace

Column level_column(SpelledColumn column, std::optional<ColumnType> type,
                    std::vector<Note>& notes) {
  const ColumnType chosen = type ? *type : likely_type(column);
  if (chosen == ColumnType::text && column.missing.empty()) {
    return {std::move(column.name), chosen, std::move(column.codes), std::move(column.spellings)};
  }
  Levels levels = chosen == ColumnType::text ? text_levels(column) : category_levels(column, notes);
  PackedNumbers codes;
  for_each_code(column.codes, [&](double code) {
    codes.push_back(std::isnan(code) ? code : levels.of_spelling[static_cast<std::size_t>(code)]);
  });
  codes.close();
  return {std::move(column.name), chosen, std::move(codes), std::move(levels.names)};
}

}  // namespace featureboost
