// The design matrix X of a linear model. It does not depend on the loss, on l2 or on any boost.
//
// Column 0 is the intercept's. Numbers are standardised and dense, and indicators are 0 or 1 and
// sparse. A missing cell holds its column's mean. For ranking, where only differences within a
// group count, every other column is dense and centred in each group.
//
// Rounding a cell would cost an ill-conditioned fit more digits than anything else does. So a
// number is stored less a short origin near its mean, which is exact, and is scaled only in use.

#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "linear/products.hpp"
#include "model/model.hpp"
#include "problem/problem.hpp"

namespace featureboost {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Index = Eigen::Index;

// Values that are stored one column after another.
[[nodiscard]] inline std::span<double> flat(Matrix& matrix) {
  return {matrix.data(), static_cast<std::size_t>(matrix.size())};
}

using Stretch = std::function<void(Index first, Index count)>;

// Solves a system: takes g and returns u, both for all columns. Those that are not free get 0.
using Factor = std::function<Vector(const Vector&)>;

// Ascending, from the intercept's.
using FreeColumns = std::vector<Index>;

// A factor of a multiple of the Gram matrix, which the next fit may want again.
struct KeptFactor {
  double scale = 0;
  double l2 = 0;
  FreeColumns free;
  Factor factor{};
  bool is_of_root = false;
};

struct Design {
  Terms terms;                                 // Without weights.
  std::vector<Index> column_of;                // For each term.
  std::vector<std::vector<Index>> categories;  // The columns of each one's levels, which sum to 1.
  std::vector<std::vector<std::uint32_t>> groups;  // For ranking only.
  Vector row_weights;

  Vector origins;  // For each column.
  Vector units;    // For each dense column: what standardises it.
  // By rows. Products are bound by the speed of memory, so each reads it once, from end to end.
  Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> dense;
  Eigen::SparseMatrix<double, Eigen::RowMajor> sparse;  // The columns after the dense ones.

  Matrix gram;                      // X' diag(row weights) X.
  std::optional<Matrix> root;       // Found when first needed: see queue_root.
  std::vector<KeptFactor> factors;  // For each output.
  bool is_ill_conditioned = false;
  std::vector<Note> notes;

  [[nodiscard]] Index rows() const { return dense.rows(); }
  [[nodiscard]] Index columns() const { return dense.cols() + sparse.cols(); }

  [[nodiscard]] DenseRows dense_rows(Index first, std::size_t count) const {
    return {dense.data() + first * dense.cols(), count, static_cast<std::size_t>(dense.cols())};
  }

  // Calls visit for stretches of rows that fit in the cache.
  void each_stretch(const Stretch& visit) const;

  [[nodiscard]] Matrix times(const Matrix& weights) const;

  // X' times a matrix. `prepare` is called before each stretch of its rows is read, and is quick if
  // it reads the same stretch of X, which is then still in the cache.
  [[nodiscard]] Matrix transposed_times(const Matrix& per_row, const Stretch& prepare = {}) const;

  // Sets some rows of `product` to those of X times the weights.
  void times(const Matrix& weights, Index first, Index count, Matrix& product) const;

  // As transposed_times, but in twice the precision if the design is ill-conditioned. A solution
  // can be no more accurate than the gradient that it brings to zero.
  [[nodiscard]] Matrix gradient(const Matrix& per_row) const;

  // Takes each group's weighted mean from every column of a matrix that is stored by rows.
  void centre_in_groups(double* cells, Index width) const;
};

}  // namespace featureboost
