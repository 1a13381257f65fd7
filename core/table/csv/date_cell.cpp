#include "table/csv/date_cell.hpp"

#include <algorithm>
#include <array>

#include "table/spelling.hpp"

namespace featureboost {
namespace {

constexpr std::array<std::string_view, 12> month_names{
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"};

// A run of digits, or a month's name.
struct Part {
  int value = 0;
  std::size_t digits = 0;

  [[nodiscard]] bool is_name() const { return digits == 0 && value > 0; }
  [[nodiscard]] bool is_short() const { return digits == 1 || digits == 2; }
  [[nodiscard]] bool is_month() const { return is_name() || is_short(); }
};

bool take(std::string_view& text, char letter) {
  if (!text.starts_with(letter)) return false;
  text.remove_prefix(1);
  return true;
}

bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() < word.size() || !is_word(text.substr(0, word.size()), word)) return false;
  text.remove_prefix(word.size());
  return true;
}

Part take_digits(std::string_view& text, std::size_t most = 5) {
  Part part;
  for (; part.digits < most && !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    part.value = part.value * 10 + (text[0] - '0');
    ++part.digits;
  }
  return part;
}

Part take_part(std::string_view& text) {
  const std::size_t letters =
      std::find_if_not(text.begin(), text.end(), is_ascii_letter) - text.begin();
  if (letters < 3) return take_digits(text);
  for (int month = 0; month < 12; ++month) {
    const std::string_view name = month_names[month];
    if (letters > name.size() || !take_word(text, name.substr(0, letters))) continue;
    if (text.starts_with(". ")) text.remove_prefix(1);
    return {.value = month + 1};
  }
  return {};
}

// Returns 0 if there is none. A comma or a point before a space counts as the space.
char take_separator(std::string_view& text) {
  if (text.starts_with(", ") || text.starts_with(". ")) text.remove_prefix(1);
  for (const char separator : {'-', '/', '.', ' '}) {
    if (take(text, separator)) return separator;
  }
  return 0;
}

// NaN if there is no such day.
double day_number(Part year_part, int month, int day) {
  if (year_part.digits != 2 && year_part.digits != 4) return NAN;
  int year = year_part.value;
  if (year_part.digits == 2) year += year < 69 ? 2000 : 1900;
  if (year < 1000 || month < 1 || month > 12) return NAN;

  constexpr std::array days_before{0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
  const auto leap_years_to = [](int last) { return last / 4 - last / 100 + last / 400; };
  const auto first_of = [&](int m) {
    return 365 * (year - 1970) + days_before[m - 1] + leap_years_to(m > 2 ? year : year - 1) -
           leap_years_to(1969);
  };
  const int number = first_of(month) + day - 1;
  return day >= 1 && number < first_of(month + 1) ? static_cast<double>(number) : NAN;
}

Readings both(double value) { return {value, value}; }

Readings take_day(std::string_view& text) {
  const Part a = take_part(text);
  const char separator = take_separator(text);
  if (separator == 0) return both(NAN);
  const Part b = take_part(text);
  if (text.empty()) {
    if (a.is_name() && b.digits == 4) return both(day_number(b, a.value, 1));
    const bool is_month = a.digits == 4 && separator == '-' && b.digits == 2;
    return both(is_month ? day_number(a, b.value, 1) : NAN);
  }
  if (take_separator(text) != separator) return both(NAN);
  const Part c = take_digits(text);

  if (a.is_name() && b.is_short()) return both(day_number(c, a.value, b.value));
  if (a.is_short() && b.is_name()) return both(day_number(c, b.value, a.value));
  if (separator == ' ' || !b.is_month()) return both(NAN);
  if (a.digits == 4 && c.is_short()) return both(day_number(a, b.value, c.value));
  // 1.2.10 is a version.
  const bool is_version = separator == '.' && c.digits == 2 && a.digits + b.digits < 4;
  if (!a.is_short() || is_version) return both(NAN);
  return {day_number(c, b.value, a.value), day_number(c, a.value, b.value)};
}

// Seconds ahead of UTC.
double take_zone(std::string_view& text) {
  take(text, ' ');
  if (take(text, 'Z')) return 0;
  if (!take_word(text, "utc")) take_word(text, "gmt");
  const bool is_behind = take(text, '-');
  if (!is_behind && !take(text, '+')) return 0;
  const Part hours = take_digits(text, 2);
  take(text, ':');
  const int minutes = hours.value * 60 + take_digits(text, 2).value;
  return hours.is_short() ? (is_behind ? -60.0 : 60.0) * minutes : NAN;
}

// Seconds since midnight UTC. NaN unless the whole text is a time.
double time_of_day(std::string_view text) {
  take(text, ',');
  if (!take(text, 'T') && !take(text, ' ')) return NAN;
  text = trim(text);
  Part hour = take_digits(text);
  if (!hour.is_short() || !take(text, ':')) return NAN;
  const Part minute = take_digits(text);
  const Part second = take(text, ':') ? take_digits(text) : Part{.digits = 2};
  if (minute.digits != 2 || minute.value > 59 || second.digits != 2 || second.value > 60)
    return NAN;

  double fraction = 0;
  if (take(text, '.') || take(text, ',')) {
    const Part decimals = take_digits(text, 9);
    double scale = 1;
    for (std::size_t i = 0; i < decimals.digits; ++i) scale *= 10;
    fraction = decimals.value / scale;
  }

  text = trim(text);
  const bool is_afternoon = take_word(text, "pm");
  const bool has_half = is_afternoon || take_word(text, "am");
  if (hour.value > (has_half ? 12 : 24)) return NAN;
  if (has_half) hour.value = hour.value % 12 + (is_afternoon ? 12 : 0);
  const double zone = take_zone(text);
  return text.empty() ? hour.value * 3600 + minute.value * 60 + second.value + fraction - zone
                      : NAN;
}

}  // namespace

std::optional<Readings> date_cell(std::string_view text) {
  Readings days = take_day(text);
  if (!text.empty()) {
    constexpr double day_length = 86'400;
    const double seconds = time_of_day(text);
    for (double& day : days) day = (day * day_length + seconds) / day_length;
  }
  if (std::isnan(days[0]) && std::isnan(days[1])) return std::nullopt;
  return days;
}

}  // namespace featureboost
