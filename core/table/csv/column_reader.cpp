#include "table/csv/column_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/wording.hpp"
#include "table/levels.hpp"

namespace featureboost {
namespace {

// Up to this many digits make a whole number that a double holds exactly.
constexpr std::size_t exact_digits = 15;
constexpr std::array<double, exact_digits + 1> powers_of_ten{
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

[[gnu::always_inline]] inline const char* take_digits(const char* at, const char* end,
                                                      std::uint64_t& number) {
  for (; at != end && is_digit(*at); ++at) number = number * 10 + (*at - '0');
  return at;
}

// Namibia or North America, when most levels are two capitals.
bool is_na_a_level(const PackedStrings& spellings) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  std::size_t codes = 0;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const std::string_view text = spellings[i];
    codes += text.size() == 2 && is_capital(text[0]) && is_capital(text[1]) ? 1 : 0;
  }
  return codes > 1 && 2 * codes > spellings.size();
}

void add_once(std::vector<std::string>& list, std::string_view text) {
  if (std::find(list.begin(), list.end(), text) == list.end()) list.emplace_back(text);
}

}  // namespace

ColumnReader::ColumnReader(std::string name, std::optional<ColumnType> asked, Reading reading,
                           const CellParser& parser)
    : evidence_{std::move(name), asked}, reading_(std::move(reading)), parser_(&parser) {}

// A shortcut for nearly every cell of a numeric file. It must store and count just what add_value
// would, and declines whenever that takes more thought.
inline bool ColumnReader::add_plain_number(std::string_view text, std::size_t line) {
  const char mark = reading_.convention == decimal_point ? '.' : ',';
  const char* const end = text.data() + text.size();
  const bool is_negative = text[0] == '-';
  const char* const first = text.data() + is_negative;

  std::uint64_t digits = 0;
  const char* at = take_digits(first, end, digits);
  const std::size_t whole_digits = at - first;
  if (whole_digits == 0 || whole_digits > exact_digits) return false;
  const bool has_mark = at != end && *at == mark;
  if (!has_mark && whole_digits > 1 && *first == '0') return false;

  const char* const fraction = at + has_mark;
  if (has_mark && (fraction == end || !is_digit(*fraction))) return false;
  const bool is_short = static_cast<std::size_t>(end - first) <= exact_digits + 1;
  if (is_short) at = take_digits(fraction, end, digits);

  double value = 0;
  Fit fit = has_mark ? static_cast<Fit>(reading_.convention) : Fit::alike;
  if (at == end) {
    const std::size_t decimals = end - fraction;
    // Both operands are exact, so the quotient is correctly rounded.
    constexpr std::array signs{1.0, -1.0};
    value = static_cast<std::int64_t>(digits) / powers_of_ten[decimals] * signs[is_negative];
    if (decimals == 3 && whole_digits <= 3 && *first != '0') fit = Fit::ambiguous;
  } else if (const auto number = plain_number(text, mark)) {
    value = *number;
  } else {
    return false;
  }
  if (parser_->is_missing_number(value)) return false;
  evidence_.tally.count(Tally::bare_number(fit), text, line);
  values_.push_back(value);
  return true;
}

void ColumnReader::add_value(std::string_view text, std::size_t line) {
  Tally& tally = evidence_.tally;
  const Cell cell = parser_->parse(text);
  const Tally::Index form = tally.form_of(cell);
  tally.count(form, text, line);
  values_.push_back(reading_.accepts(tally.forms()[form]) ? cell.values[reading_.convention] : NAN);
}

void ColumnReader::add_level(std::string_view text, std::size_t line) {
  Tally& tally = evidence_.tally;
  const std::uint32_t index = spellings_.find_or_add(text);
  if (index == form_of_spelling_.size()) {
    const Cell cell = parser_->parse(trim(text));
    form_of_spelling_.push_back(cell.kind == CellKind::word ? Tally::word : tally.form_of(cell));
  }
  tally.count(form_of_spelling_[index], text, line);
  values_.push_back(index);
}

inline void ColumnReader::add_cell(std::string_view text, std::size_t line) {
  if (may_be_padded(text) && evidence_.asked != ColumnType::text) text = trim(text);
  if (text.empty()) {
    evidence_.tally.count(Tally::blank, text, line);
    return values_.push_back(NAN);
  }

  if (reading_.kind == CellKind::word) return add_level(text, line);
  const bool takes_plain = reading_.kind == CellKind::number && reading_.takes_bare;
  if (!takes_plain || !add_plain_number(text, line)) add_value(text, line);
}

void ColumnReader::add_all(const std::string_view* cells, std::span<const std::size_t> lines) {
  spellings_.expect({cells, lines.size()});
  for (const std::size_t line : lines) add_cell(*cells++, line);
}

bool ColumnReader::agrees_with(const Reading& reading) const {
  Reading used = reading_;
  if (!depends_on_convention(evidence_.tally, used.kind)) used.convention = reading.convention;
  return used == reading;
}

Column ColumnReader::finish_levels(std::vector<Note>& notes, std::vector<std::string>& missing) {
  SpelledColumn column{evidence_.name, std::move(values_), spellings_.take_spellings()};
  for (std::size_t i = 0; i < column.spellings.size(); ++i) {
    if (evidence_.tally.forms()[form_of_spelling_[i]].kind != CellKind::missing) continue;
    const std::string_view spelling = column.spellings[i];
    if (!parser_->is_given_missing(trim(spelling))) {
      if (evidence_.asked == ColumnType::text || !is_missing_level(spelling)) continue;
      if (spelling == "NA" && is_na_a_level(column.spellings)) {
        notes.push_back({"na-level",
                         fill("Column {}: \"NA\" was read as a level, like the other two-letter "
                              "codes. If it means a missing value, add it to missing.",
                              {quote(column.name)}),
                         column.name});
        continue;
      }
    }
    add_once(missing, spelling);
    column.missing.push_back(i);
  }
  return level_column(std::move(column), evidence_.asked, notes);
}

Column ColumnReader::finish(std::vector<Note>& notes, std::vector<std::string>& missing) {
  values_.close();
  if (reading_.kind == CellKind::word) return finish_levels(notes, missing);
  for (const CellForm& form : evidence_.tally.forms()) {
    if (form.kind == CellKind::missing && !form.unit.empty()) add_once(missing, form.unit);
  }
  const ColumnType type = reading_.kind == CellKind::date ? ColumnType::date : ColumnType::number;
  return {evidence_.name, type, std::move(values_), {}};
}

}  // namespace featureboost
