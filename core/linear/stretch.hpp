// A few hundred rows of a design matrix, which fit in the cache, and products with them. In
// WebAssembly these loops are quicker than Eigen's, which are tuned to other registers and not
// vectorised by every Emscripten.

#pragma once

#include <Eigen/Core>
#include <array>
#include <span>
#include <vector>

#include "base/lanes.hpp"

namespace featureboost {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Index = Eigen::Index;

// A cell of a sparse column that is not 0. Its row is counted within the stretch.
struct Entry {
  Index row;
  Index column;
  double value;
};

// The dense columns come first. They are stored in bands of rows, each a column after another, so
// that a product reads memory from end to end and keeps a band's scores in registers.
class Stretch {
 public:
  static constexpr Index most_rows = 256;
  static constexpr Index band_rows = 16;

  // A value for each row, and then zeros.
  using Values = std::array<double, most_rows>;

  // Some of the design's rows, with dense cells that are not yet set.
  Stretch(Index first, Index count, Index width);

  [[nodiscard]] Index first() const { return first_; }
  [[nodiscard]] Index count() const { return count_; }

  // Of one value for each of the design's rows, those that belong here.
  [[nodiscard]] Values share_of(const double* all) const;

  // Sets a dense column to what `cells_for` makes of each two values.
  void set_column(Index column, const Values& values, auto cells_for) {
    double* cells = &cells_[column * band_rows];
    const Index step = width_ * band_rows;
    for (Index band = 0, end = count_; band < end; band += band_rows, cells += step) {
#pragma clang loop unroll(full)
      for (Index i = 0; i < band_rows; i += 2)
        store(cells + i, cells_for(load<Double2>(&values[band + i])));
    }
  }

  // Writes a dense column as Values, with each cell times `unit` and its row's factor.
  void read_column(Index column, double unit, const Values& factors, double* values) const;

  // A row's first cell. The rest are band_rows apart.
  [[nodiscard]] const double* row(Index row) const { return &cells_[place(row)]; }
  [[nodiscard]] double* row(Index row) { return &cells_[place(row)]; }

  // Takes them in any order, and keeps them by row.
  void set_entries(std::span<const Entry> entries);
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

  // Sets these rows of `product` to the cells times the weights.
  void times(const Matrix& weights, Matrix& product) const;

  // Adds these rows, each times its factor, to a sum for each column that is kept in two halves.
  void add_rows(const double* factors, Double2* sums) const;

 private:
  [[nodiscard]] Index place(Index row) const {
    return row / band_rows * band_rows * width_ + row % band_rows;
  }

  Index first_;
  Index count_;
  Index width_;
  Vector cells_;
  std::vector<Entry> entries_;
};

}  // namespace featureboost
