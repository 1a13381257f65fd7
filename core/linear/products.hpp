// The inner loops of products with a dense matrix. In WebAssembly these are quicker than Eigen's,
// which are tuned to other registers and not vectorised by every Emscripten.

#pragma once

#include <cstddef>

namespace featureboost {

// Rows of a matrix, one after another.
struct DenseRows {
  const double* cells;
  std::size_t count;
  std::size_t width;
};

// products = rows times the vector.
void multiply(DenseRows rows, const double* vector, double* products);

// sums += the rows, each times its factor.
void add_rows(DenseRows rows, const double* factors, double* sums);

// A panel is this many columns of some rows, stored by rows.
inline constexpr std::size_t panel_width = 6;

// Adds left' right to a square of a matrix whose columns are `stride` apart.
void add_panel_product(const double* left, const double* right, std::size_t count, double* square,
                       std::size_t stride);

}  // namespace featureboost
