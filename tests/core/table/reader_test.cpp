#include "table/csv/reader.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include <ctime>

#include "base/random.hpp"
#include "table/csv/date_cell.hpp"

namespace featureboost {
namespace {

std::vector<double> values_of(const Table& table, std::size_t column) {
  return table.columns.at(column).gather(table.all_rows());
}

// Numbers and near misses.
std::string random_figure(Random& random) {
  constexpr std::array pieces{"0", "1", "23", "456", "789", "12345678", ".", ".", ",", "-", "e"};
  std::string text;
  for (std::uint32_t i = 1 + random.below(5); i > 0; --i)
    text += pieces[random.below(pieces.size())];
  return text;
}

}  // namespace

TEST_CASE("the shortcut for plain numbers counts and stores what the full parser would") {
  Random random(21);
  const CellParser parser({});
  for (int trial = 0; trial < 20'000; ++trial) {
    const std::string text = random_figure(random);
    INFO(text);
    const Reading reading{.convention = static_cast<Convention>(trial % 2)};
    ColumnReader column("x", {}, reading, parser);
    column.add(text, 1);

    const Cell cell = parser.parse(text);
    Tally tally;
    const Tally::Index form = tally.form_of(cell);
    REQUIRE(form < column.evidence().tally.forms().size());
    REQUIRE(column.evidence().tally.forms()[form].count == 1);

    std::vector<Note> notes;
    std::vector<std::string> missing;
    const double stored = column.finish(notes, missing).gather(std::array{0U})[0];
    if (reading.accepts(tally.forms()[form])) {
      REQUIRE(stored == cell.values[reading.convention]);
    } else {
      REQUIRE(std::isnan(stored));
    }
  }
}

TEST_CASE("dates agree with the C library's calendar") {
  for (int day = -24'000; day < 24'000; day += 13) {
    const std::time_t seconds = static_cast<std::time_t>(day) * 86'400;
    for (const char* format : {"%Y-%m-%d", "%d/%m/%Y", "%d %b %Y", "%B %d, %Y"}) {
      std::array<char, 32> text{};
      std::strftime(text.data(), text.size(), format, std::gmtime(&seconds));
      INFO(std::string(text.data()));
      REQUIRE(date_cell(text.data()).value_or(Readings{NAN, NAN})[day_first] == day);
    }
  }
  CHECK(date_cell("2000-02-29"));
  CHECK_FALSE(date_cell("1900-02-29"));
}

TEST_CASE("a column whose type changes late is read again, in slices of any size") {
  std::string text = "Title\nn;code;amount\n";
  std::vector<double> counts;
  for (int row = 0; row < 20'000; ++row) {
    text += std::to_string(row) + ";12;1.500\r\n";
    counts.push_back(row);
  }
  text += "-1;012;0,5\r\nTotal;;\r\n";
  counts.push_back(-1);

  for (const std::size_t slice_size : {3, 4096, 1'000'000}) {
    const Table table = read_csv(text, {}, slice_size).table;
    CHECK(values_of(table, 0) == counts);
    CHECK(table.columns[1].levels() == std::vector<std::string>{"012", "12"});
    CHECK(values_of(table, 2).front() == 1500);
    CHECK(values_of(table, 2).back() == 0.5);
  }
}

TEST_CASE("text that is shorter the second time is refused") {
  std::string text = "x,y\n";
  for (int row = 0; row < 300; ++row) text += "1,2\n";
  CsvReader reader({});
  reader.read(text + "01,2\n");
  REQUIRE(reader.end_pass());
  reader.read(text);
  CHECK_THROWS_WITH((void)reader.end_pass(), doctest::Contains("changed"));
}

TEST_CASE("any jumble of CSV's pieces gives full columns or an Error") {
  constexpr std::array pieces{",",     ",", ";", "\n",  "\n",         "\r",     "\"",
                              " ",     "1", "0", "2.5", "a",          "NA",     "#",
                              "Total", "$", "(", ")",   "31/12/2020", "\u00A0", "\xE2"};
  Random random(4);
  int tables = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text;
    for (std::uint32_t i = random.below(30); i > 0; --i)
      text += pieces[random.below(pieces.size())];
    INFO(text);
    try {
      const Table table = read_csv(text).table;
      for (const Column& column : table.columns) {
        const std::vector<double> values = column.gather(table.all_rows());
        const auto is_nan = [](double value) { return std::isnan(value); };
        REQUIRE(std::count_if(values.begin(), values.end(), is_nan) == column.missing_count());
      }
      ++tables;
    } catch (const Error& error) {
      REQUIRE_FALSE(error.note().message.empty());
    }
  }
  CHECK(tables > 300);
}

}  // namespace featureboost
