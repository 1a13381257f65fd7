#include "table/csv/tokeniser.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "base/random.hpp"

namespace featureboost {
namespace {

struct Row {
  std::size_t line;
  std::vector<std::string> cells{};

  bool operator==(const Row&) const = default;
};

std::vector<Row> tokenise(std::string_view text, std::size_t slice_size, std::size_t skipped = 0) {
  Tokeniser tokeniser(',', skipped);
  std::vector<Row> rows;
  const auto collect = [&] {
    while (const Record* record = tokeniser.next()) {
      record->fault.raise();
      rows.push_back({record->line, {record->cells.begin(), record->cells.end()}});
    }
  };
  for (std::size_t start = 0; start < text.size(); start += slice_size) {
    tokeniser.append(text.substr(start, slice_size));
    collect();
  }
  tokeniser.close();
  collect();
  return rows;
}

// Returns a random cell, and adds its written form to the text.
std::string write_cell(Random& random, std::string& text) {
  constexpr std::array pieces{"a", "long enough for a word", ",", "\"", "\n", "\r\n", "\t", "é"};
  std::string cell;
  for (std::uint32_t i = random.below(4); i > 0; --i) cell += pieces[random.below(pieces.size())];
  const bool is_quoted = cell.find_first_of(",\"\n") != std::string::npos || random.below(3) == 0;
  if (is_quoted) text += '"';
  for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
  if (is_quoted) text += '"';
  return cell;
}

}  // namespace

TEST_CASE("written cells come back with their lines, wherever the slices end") {
  Random random(8);
  for (int trial = 0; trial < 200; ++trial) {
    std::string text;
    std::vector<Row> rows;
    for (int row = 0; row < 5; ++row) {
      rows.push_back({1 + static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'))});
      for (std::uint32_t left = 1 + random.below(3); left > 0; --left) {
        rows.back().cells.push_back(write_cell(random, text));
        if (left > 1) text += ',';
      }
      text += random.below(2) == 0 ? "\n" : "\r\n";
    }
    INFO(text);
    for (const std::size_t slice_size : {1, 2, 7, 1000}) CHECK(tokenise(text, slice_size) == rows);
  }
}

TEST_CASE("a quote in a skipped line opens nothing") {
  CHECK(tokenise("\"title\rx,y", 1, 1) == std::vector<Row>{{2, {"x", "y"}}});
  CHECK_THROWS_WITH(tokenise("\"title\rx,y", 1), doctest::Contains("Line 1: a quote opens"));
}

}  // namespace featureboost
