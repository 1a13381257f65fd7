#include "table/csv/cell.hpp"

#include <algorithm>

#include "table/csv/date_cell.hpp"
#include "table/csv/number_cell.hpp"
#include "table/table.hpp"

namespace featureboost {
namespace {

// Only in these very spellings, since "Na" is sodium and "Nan" is a name.
constexpr std::string_view missing_anywhere[] = {
    "NA",   "N/A",     "n/a",     "NaN",   "nan",    "NULL",  "null",   "<NA>", "?",
    "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "\\N"};

// In any letter case.
constexpr std::string_view missing_among_values[] = {
    "na",   "n/a",      "n.a.",      "nan", "nat", "null", "none", "nil", "missing", "inf", "-inf",
    "+inf", "infinity", "-infinity", "∞",   "-∞",  "-",    "--",   "–",   "—",       ".",   ".."};

constexpr std::size_t longest_missing = 9;

bool is_missing_value(std::string_view text) {
  if (text.size() > longest_missing) return false;
  return text.empty() || is_missing_level(text) ||
         std::any_of(std::begin(missing_among_values), std::end(missing_among_values),
                     [&](std::string_view word) { return is_word(text, word); });
}

// Turns away most ids, names and prose without parsing them. Letters can only start a value as a
// month or a currency, and "September 1" is as late as its first digit comes.
bool could_be_value(std::string_view text) {
  if (text.empty() || is_digit(text[0])) return !text.empty();
  const bool is_coded = text.size() > 2 && is_ascii_letter(text[0]) && text[1] != '$' &&
                        text[2] != '$' && !(is_ascii_letter(text[1]) && is_ascii_letter(text[2]));
  text = text.substr(0, 12);
  return !is_coded && std::any_of(text.begin(), text.end(), is_digit);
}

}  // namespace

bool is_missing_level(std::string_view text) {
  return std::find(std::begin(missing_anywhere), std::end(missing_anywhere), text) !=
         std::end(missing_anywhere);
}

CellParser::CellParser(std::span<const std::string> missing)
    : missing_(missing.begin(), missing.end()) {
  for (const std::string& spelling : missing) {
    if (const auto number = plain_number(spelling)) missing_numbers_.push_back(*number);
  }
}

Cell CellParser::parse(std::string_view text) const {
  const Cell missing{.kind = CellKind::missing, .unit = text};
  if (is_listed(text)) return missing;
  if (could_be_value(text)) {
    if (const auto number = number_cell(text)) {
      const auto [point, comma] = number->values;
      const bool is_unsure = point < comma || point > comma;
      return !is_unsure && is_missing_number(std::fmax(point, comma)) ? missing : *number;
    }
    if (const auto days = date_cell(text)) return {CellKind::date, *days};
  }
  return is_missing_value(text) ? missing : Cell{};
}

bool CellParser::is_listed(std::string_view text) const {
  return std::find(missing_.begin(), missing_.end(), text) != missing_.end();
}

bool CellParser::is_given_missing(std::string_view text) const {
  return is_listed(text) || (!missing_numbers_.empty() && !is_missing_value(text) &&
                             parse(text).kind == CellKind::missing);
}

}  // namespace featureboost
