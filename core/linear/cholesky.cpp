#include "linear/cholesky.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {
namespace {

Index in_tiles(Index size) { return (size + tile_height - 1) / tile_height * tile_height; }

}  // namespace

// A whole tile above the diagonal has no pivot, so its two columns can be solved at once.
void Cholesky::finish_tile(const Matrix& gram, const Tile& dots, Index top, Index left) {
  const double* given = &gram(top, left);
  const double* earlier = &upper_(top, top);
  double* column = &upper_(top, left);
  const Index size = gram.rows();
  const Index height = upper_.rows();
  std::array<Double2, tile_height> solved;
#pragma clang loop unroll(full)
  for (Index i = 0; i < tile_height; ++i, earlier += height) {
    Double2 rest =
        Double2{given[i], given[size + i]} - Double2{dots[0][i / 2][i % 2], dots[1][i / 2][i % 2]};
    for (Index k = 0; k < i; ++k) rest -= earlier[k] * solved[k];
    solved[i] = rest * inverses_[top + i];
    column[i] = solved[i][0];
    column[height + i] = solved[i][1];
  }
}

Cholesky::Cholesky(const Matrix& gram, double negligible_share, bool gives_up)
    : upper_(Matrix::Zero(in_tiles(gram.cols()), in_tiles(gram.cols()))),
      inverses_(Vector::Zero(gram.cols())),
      shares_(inverses_),
      lengths_(gram.diagonal().cwiseAbs().cwiseSqrt()) {
  const Index size = gram.cols();
  const auto pairs_of = [&](Index column) {
    return reinterpret_cast<const Double2*>(&upper_(0, column));
  };
  for (Index left = 0; left < size; left += tile_width) {
    for (Index top = 0; top <= left; top += tile_height) {
      const Tile dots = tile_of_dots(pairs_of(top), pairs_of(left), upper_.rows() / 2, top / 2);
      if (top + tile_height <= left && left + tile_width <= size) {
        finish_tile(gram, dots, top, left);
        continue;
      }
      for (Index j = left; j < std::min(left + tile_width, size); ++j) {
        double* column = &upper_(0, j);
        for (Index i = top; i < std::min(top + tile_height, j + 1); ++i) {
          double rest = gram(i, j) - dots[j - left][(i - top) / 2][i % 2];
          const double* earlier = &upper_(0, i);
#pragma clang loop vectorize(disable) unroll(disable)
          for (Index k = top; k < i; ++k) rest -= earlier[k] * column[k];
          if (i < j) {
            column[i] = rest * inverses_[i];
          } else if (rest > negligible_share * gram(j, j)) {
            shares_[j] = rest / gram(j, j);
            inverses_[j] = 1 / std::sqrt(rest);
          } else if (gives_up) {
            return;
          }
        }
      }
    }
  }
}

void Cholesky::substitute_back(double* values, Index count) const {
  for (Index j = count; j-- > 0;) {
    const double solved = values[j] * inverses_[j];
    const double* column = &upper_(0, j);
    for (Index i = 0; i < (solved == 0 ? 0 : j); i += 2)
      store(values + i, load<Double2>(values + i) - solved * load<Double2>(column + i));
    values[j] = solved;
  }
}

Vector Cholesky::solve(Vector right_side) const {
  for (Index j = 0; j < right_side.size(); ++j)
    right_side[j] = (right_side[j] - upper_.col(j).head(j).dot(right_side.head(j))) * inverses_[j];
  substitute_back(right_side.data(), right_side.size());
  return right_side;
}

double Cholesky::independence() const {
  // Two steps of inverse iteration, from a start with no pattern.
  Vector vector(shares_.size());
  for (Index j = 0; j < vector.size(); ++j) {
    const double spun = M_SQRT2 * (j + 1) * (j + 1);
    vector[j] = spun - std::rint(spun);
  }
  double growth = 0;
  for (int step = 0; step < 2; ++step) {
    vector = lengths_.cwiseProduct(solve(lengths_.cwiseProduct(vector)));
    growth = vector.norm();
    if (growth > 0) vector /= growth;
  }
  return 1 / growth;
}

Matrix Cholesky::null_vectors() const {
  Matrix vectors = Matrix::Zero(shares_.size(), (shares_.array() == 0).count());
  for (Index j = 0, found = 0; j < shares_.size(); ++j) {
    if (shares_[j] > 0) continue;
    double* weights = &vectors(0, found++);
    std::copy_n(&upper_(0, j), j, weights);
    substitute_back(weights, j);
    weights[j] = -1;
  }
  return vectors;
}

}  // namespace featureboost
