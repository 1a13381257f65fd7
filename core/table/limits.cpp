#include "table/limits.hpp"

#include <cmath>
#include <string_view>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace featureboost {
namespace {

constexpr double megabyte = 1024 * 1024;
constexpr double most_megabytes = 512;
constexpr double most_rows = 5'000'000;
constexpr double most_cells = 100'000'000;

void check(double count, double most, std::string_view noun, std::string_view remedy) {
  if (count <= most) return;
  throw Error("too-large", fill("The table has more than {}, which is the limit. {}",
                                {count_text(most, noun), remedy}));
}

}  // namespace

void check_file_size(double bytes) {
  if (bytes <= most_megabytes * megabyte) return;
  throw Error("too-large",
              fill("The file is {} MB, and the limit is {} MB. Use a sample of its rows.",
                   {count_text(std::ceil(bytes / megabyte)), count_text(most_megabytes)}));
}

void check_table_size(double rows, double columns) {
  check(columns, most_columns, "column", "Leave out those you do not need.");
  check(rows, most_rows, "row", "Use a sample of them.");
  check(rows * columns, most_cells, "cell", "Use fewer rows or columns.");
}

void refuse_long_row(std::size_t line) {
  throw Error(
      "too-large",
      fill("Line {} is longer than {} MB, which is the limit. Check that this is a CSV file.",
           {count_text(line), count_text(most_row_bytes / megabyte)}),
      {}, line);
}

}  // namespace featureboost
