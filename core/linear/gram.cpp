#include "linear/gram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

using SparseRow = Eigen::SparseMatrix<double, Eigen::RowMajor>::InnerIterator;

constexpr Index block_rows = 128;

void queue_blocks(Work& work, Index rows, const Stretch& step) {
  work.each((rows + block_rows - 1) / block_rows, [rows, step](std::size_t block) {
    const Index first = block * block_rows;
    step(first, std::min(block_rows, rows - first));
  });
}

constexpr Index tile_size = 6;

// Adds the products of six entries of every column with three others to the result. Eigen's kernel
// is two to three times slower in WebAssembly, whose registers this one just fills.
[[gnu::noinline]] void add_tile(const double* six, const double* three, Index stride, Index count,
                                double* result) {
  std::array<std::array<Double2, 3>, 3> sums{};
#pragma clang loop unroll(disable)
  for (; count > 0; --count, six += stride, three += stride) {
    const std::array own{load<Double2>(six), load<Double2>(six + 2), load<Double2>(six + 4)};
    for (std::size_t j = 0; j < 3; ++j) {
      for (std::size_t i = 0; i < 3; ++i) sums[j][i] += own[i] * three[j];
    }
  }
  for (std::size_t j = 0; j < 3; ++j) {
    for (std::size_t i = 0; i < 3; ++i) {
      double* pair = result + j * stride + 2 * i;
      store(pair, load<Double2>(pair) + sums[j][i]);
    }
  }
}

// Adds to the upper triangles of the Gram matrix and of `corner`, which stands for its dense part,
// padded to whole tiles.
void add_to_gram(const Design& design, const double* weights, Index first, Index count,
                 Matrix& gram, Matrix& corner) {
  std::vector<Index> active;
  for (Index row = first; row < first + count; ++row) {
    if (weights[row] > 0) active.push_back(row);
  }
  if (active.empty()) return;
  const Index width = design.dense.cols();
  Matrix block = Matrix::Zero(corner.rows(), active.size());
  for (Index i = 0; i < block.cols(); ++i) {
    const Index row = active[i];
    const double root = std::sqrt(weights[row]);
    block.col(i).head(width) = root * design.dense.row(row).transpose().cwiseProduct(design.units);
    for (SparseRow a(design.sparse, row); a; ++a) {
      auto column = gram.col(width + a.col());
      column.head(width) += root * a.value() * block.col(i).head(width);
      for (SparseRow b(design.sparse, row); b && b.col() <= a.col(); ++b) {
        column[width + b.col()] += weights[row] * a.value() * b.value();
      }
    }
  }
  for (Index j = 0; j < width; j += tile_size / 2) {
    for (Index i = 0; i <= j; i += tile_size)
      add_tile(&block(i, 0), &block(j, 0), block.rows(), block.cols(), &corner(i, j));
  }
}

// The rows, centred and weighted.
Matrix centred_block(const Design& design, Index first, Index count) {
  Matrix block = Matrix::Zero(count, design.columns());
  block.leftCols(design.dense.cols()) =
      design.dense.middleRows(first, count) * design.units.asDiagonal();
  for (Index i = 0; i < count; ++i) {
    for (SparseRow cell(design.sparse, first + i); cell; ++cell)
      block(i, design.dense.cols() + cell.col()) = cell.value();
  }
  block.rowwise() -= design.gram.row(0) / design.gram(0, 0);
  return design.row_weights.segment(first, count).cwiseSqrt().asDiagonal() * block;
}

// Householder reflections that fold the block's rows into the upper triangle.
void fold_into(Matrix& triangle, Matrix block) {
  for (Index j = 0; j < triangle.cols(); ++j) {
    const double below = block.col(j).norm();
    if (below < 1e-150) continue;
    const double corner = triangle(j, j);
    const double folded = -std::copysign(std::hypot(corner, below), corner);
    block.col(j) /= corner - folded;
    triangle(j, j) = folded;
    const double strength = (folded - corner) / folded;
    for (Index k = j + 1; k < triangle.cols(); ++k) {
      const double amount = strength * (triangle(j, k) + block.col(j).dot(block.col(k)));
      triangle(j, k) -= amount;
      block.col(k) -= amount * block.col(j);
    }
  }
}

}  // namespace

void queue_gram(Work& work, const Design& design, const double* weights, Matrix& gram) {
  gram.setZero(design.columns(), design.columns());
  const Index width = design.dense.cols();
  const Index padded = (width + tile_size - 1) / tile_size * tile_size;
  const auto corner = std::make_shared<Matrix>(Matrix::Zero(padded, padded));
  queue_blocks(work, design.rows(), [&design, weights, &gram, corner](Index first, Index count) {
    add_to_gram(design, weights, first, count, gram, *corner);
  });
  work.then([&gram, corner, width] {
    gram.topLeftCorner(width, width) = corner->topLeftCorner(width, width);
    gram.triangularView<Eigen::StrictlyLower>() = gram.transpose();
  });
}

void queue_root(Work& work, Design& design) {
  if (design.root) return;
  if (design.rows() <= design.columns()) {
    design.root = centred_block(design, 0, design.rows());
    return;
  }
  const auto triangle = std::make_shared<Matrix>(Matrix::Zero(design.columns(), design.columns()));
  queue_blocks(work, design.rows(), [&design, triangle](Index first, Index count) {
    fold_into(*triangle, centred_block(design, first, count));
  });
  work.then([&design, triangle] { design.root = std::move(*triangle); });
}

Vector unexplained_shares(Matrix gram) {
  // A Cholesky factorisation that passes over a column where it would break down.
  const Index size = gram.cols();
  Vector shares = Vector::Zero(size);
  for (Index j = 0; j < size; ++j) {
    const double own = gram(j, j);
    auto column = gram.col(j).tail(size - j);
    column.noalias() -= gram.bottomLeftCorner(size - j, j) * gram.row(j).head(j).transpose();
    if (column[0] > 1e-11 * own) {
      shares[j] = column[0] / own;
      column /= std::sqrt(column[0]);
    } else {
      column.setZero();
    }
  }
  return shares;
}

}  // namespace featureboost
