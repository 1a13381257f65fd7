// The largest table that is accepted. At these sizes it still fits in WebAssembly's 4 GB beside
// what training needs.

#pragma once

#include <cstddef>

namespace featureboost {

inline constexpr std::size_t most_columns = 2'000;
inline constexpr std::size_t most_row_bytes = std::size_t{8} << 20;

// Throws an Error above 512 MB.
void check_file_size(double bytes);

// Throws an Error above 5,000,000 rows, 2,000 columns or 100,000,000 cells.
void check_table_size(double rows, double columns);

// Throws the Error for a row of more than most_row_bytes.
[[noreturn]] void refuse_long_row(std::size_t line);

}  // namespace featureboost
