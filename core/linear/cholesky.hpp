#pragma once

#include "linear/stretch.hpp"
#include "linear/tile.hpp"

namespace featureboost {

// Cholesky's method for a Gram matrix. Unlike Eigen's, it passes over a column that depends on
// earlier ones, and goes on.
class Cholesky {
 public:
  // A column is passed over if no more than this share of its square is left unexplained. With
  // `gives_up`, so is every column after it. Only the upper triangle is read.
  Cholesky(const Matrix& gram, double negligible_share, bool gives_up = false);

  // Of each column's square, the share that earlier columns do not explain. 0 if passed over.
  [[nodiscard]] const Vector& shares() const { return shares_; }

  [[nodiscard]] bool takes_every_column() const { return (shares_.array() > 0).all(); }

  // The least eigenvalue of the columns taken, once each is scaled to length 1, or a little more.
  // It shows a chain of columns that each nearly follow from the last, which their shares do not.
  [[nodiscard]] double independence() const;

  // A solution that is 0 for the columns passed over.
  [[nodiscard]] Vector solve(Vector right_side) const;

  // For each column passed over, weights under which it cancels with earlier ones.
  [[nodiscard]] Matrix null_vectors() const;

 private:
  void finish_tile(const Matrix& gram, const Tile& dots, Index top, Index left);
  void substitute_back(double* values, Index count) const;

  Matrix upper_;     // In whole tiles, and without its diagonal.
  Vector inverses_;  // Of its diagonal, or 0.
  Vector shares_;
  Vector lengths_;
};

// Below this, a share could be rounding error.
inline constexpr double rounding_share = 1e-11;

}  // namespace featureboost
