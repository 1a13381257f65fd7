#include "table/csv/number_cell.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "table/table.hpp"

namespace featureboost {
namespace {

constexpr std::string_view currencies[] = {"$",  "€",  "£",   "¥",   "₹",   "₩",   "₽",   "₺",
                                           "￥", "R$", "US$", "NT$", "USD", "EUR", "GBP", "CHF"};
constexpr std::string_view minus_signs[] = {"-", "\u2212", "\u2013"};
constexpr std::size_t longest_unit = 12;

// Removes whichever of these starts the text, and returns it.
std::string_view take_prefix(std::string_view& text, std::span<const std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text = trim(text.substr(prefix.size()));
    return prefix;
  }
  return {};
}

// Removes a sign or an accountant's brackets. Returns 1 or -1, or 0 if there was neither.
int take_sign(std::string_view& text) {
  if (text.starts_with('(') && text.ends_with(')')) {
    text = trim(text.substr(1, text.size() - 2));
    return -1;
  }
  if (!text.starts_with('+')) return take_prefix(text, minus_signs).empty() ? 0 : -1;
  text.remove_prefix(1);
  return 1;
}

std::size_t digit_count(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
}

// The bytes taken by the mark, apostrophe or space that starts the text, or 0.
std::size_t separator_length(std::string_view text) {
  if (text.find_first_of(".,' ") == 0) return 1;
  if (text.starts_with("’")) return std::string_view("’").size();
  return text.empty() || is_ascii(text[0]) ? 0 : space_length(text);
}

// The bytes up to the last digit that belongs to the number, or to a point just after it.
std::size_t figure_length(std::string_view text) {
  std::size_t length = digit_count(text);
  for (;;) {
    const std::string_view rest = text.substr(length);
    std::size_t gap = separator_length(rest.substr(0, 3));
    if (rest == ".") return text.size();
    if (rest.starts_with('e') || rest.starts_with('E')) gap = rest.find_first_of("+-") == 1 ? 2 : 1;
    const std::size_t digits = digit_count(rest.substr(gap));
    if (digits == 0) return length;
    length += gap + digits;
  }
}

// NaN unless the groups are of three digits, or of two before the last as in India's 12,34,567.
double figure_value(std::string_view figure, char decimal_mark) {
  const std::size_t leading = digit_count(figure);
  std::string_view rest = figure.substr(leading);
  const std::string_view separator = rest.substr(0, separator_length(rest.substr(0, 3)));
  if (separator.empty() || separator[0] == decimal_mark) {
    return plain_number(figure, decimal_mark).value_or(NAN);
  }
  if (leading == 0 || leading > 3 || figure[0] == '0') return NAN;

  std::string plain(figure.substr(0, leading));
  while (rest.starts_with(separator)) {
    rest.remove_prefix(separator.size());
    const std::size_t digits = digit_count(rest);
    plain += rest.substr(0, digits);
    rest.remove_prefix(digits);
    if (digits != 3 && !(digits == 2 && separator == "," && rest.starts_with(','))) return NAN;
  }
  if (!rest.empty() && rest[0] != decimal_mark) return NAN;
  return plain_number(plain.append(rest), decimal_mark).value_or(NAN);
}

// One letter straight after digits is more often a code or a multiplier, as in 4G, 12B and 10k.
bool is_unit(std::string_view after_figure) {
  std::string_view unit = trim(after_figure);
  if (is_symbol(unit)) return true;
  if (after_figure.size() == 1 || unit.size() > longest_unit || unit[0] == '/') return false;
  if (unit.size() > 1 && (unit.back() == '2' || unit.back() == '3')) unit.remove_suffix(1);
  return std::all_of(unit.begin(), unit.end(),
                     [](char c) { return is_ascii_letter(c) || !is_ascii(c) || c == '/'; });
}

bool is_code(std::string_view text, double value) {
  return digit_count(text) == text.size() &&
         ((text.size() > 1 && text[0] == '0') || value >= 0x1p53);
}

}  // namespace

std::optional<Cell> number_cell(std::string_view text) {
  Cell cell{.kind = CellKind::number};
  std::string_view rest = text;
  int sign = 0;
  // Ledgers put the minus last. Without a mark, 2- is as likely to be a grade.
  if (rest.ends_with('-') && rest.find_first_of(".,") != std::string_view::npos) {
    rest.remove_suffix(1);
    sign = -1;
  } else if (rest.empty() || !is_digit(rest[0])) {
    sign = take_sign(rest);
    cell.unit = take_prefix(rest, currencies);
    if (sign == 0) sign = take_sign(rest);
  }

  const std::string_view figure = rest.substr(0, figure_length(rest));
  if (figure.empty()) return std::nullopt;
  rest.remove_prefix(figure.size());
  if (!rest.empty()) {
    if (!cell.unit.empty() || !is_unit(rest)) return std::nullopt;
    cell.unit = trim(rest);
    // So that "1 day" and "2 days" share a unit.
    if (cell.unit.size() > 3 && cell.unit.ends_with('s') &&
        cell.unit.find('/') == std::string_view::npos)
      cell.unit.remove_suffix(1);
  }

  cell.values = {figure_value(figure, '.'), figure_value(figure, ',')};
  if (std::isnan(cell.values[0]) && std::isnan(cell.values[1])) return std::nullopt;
  if (sign < 0) cell.values = {-cell.values[0], -cell.values[1]};
  if (is_code(text, cell.values[0])) cell.kind = CellKind::code;
  return cell;
}

bool is_currency(std::string_view unit) {
  return std::find(std::begin(currencies), std::end(currencies), unit) != std::end(currencies);
}

bool is_symbol(std::string_view unit) { return unit.empty() || unit == "%" || is_currency(unit); }

}  // namespace featureboost
