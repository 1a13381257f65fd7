#include "linear/gram.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

using SparseRow = Eigen::SparseMatrix<double, Eigen::RowMajor>::InnerIterator;

constexpr Index block_rows = 128;

// A narrow design takes more rows in a step, or stepping would cost as much as the work.
void queue_blocks(Work& work, const Design& design, const Stretch& step) {
  const Index rows = design.rows();
  const Index size = block_rows * std::max<Index>(1, 500 / design.columns());
  work.each((rows + size - 1) / size, [rows, size, step](std::size_t block) {
    const Index first = block * size;
    step(first, std::min(size, rows - first));
  });
}

// Adds to the upper triangle of the Gram matrix, but for its dense corner. Dense columns are
// left unstandardised.
void add_sparse_row(const Design& design, Index row, double weight, Matrix& gram) {
  const Index width = design.dense.cols();
  for (SparseRow a(design.sparse, row); a; ++a) {
    double* column = gram.col(width + a.col()).data();
    const double factor = weight * a.value();
    add_rows(design.dense_rows(row, 1), &factor, column);
    for (SparseRow b(design.sparse, row); b && b.col() <= a.col(); ++b)
      column[width + b.col()] += factor * b.value();
  }
}

// The dense part of a Gram matrix, in whole panels.
class DenseGram {
 public:
  explicit DenseGram(const Design& design)
      : design_(design),
        panels_((design.dense.cols() + panel_width - 1) / panel_width),
        cells_(panels_ * panel_size),
        sums_(Matrix::Zero(panels_ * panel_width, panels_ * panel_width)) {}

  void add(Index row, double weight) {
    const std::size_t width = design_.dense.cols();
    const double* cells = design_.dense_rows(row, 1).cells;
    const double* units = design_.units.data();
    const double root = std::sqrt(weight);
    double* place = &cells_[waiting_ * panel_width];
    std::size_t j = 0;
    for (; j + panel_width <= width; j += panel_width, place += panel_size) {
      for (std::size_t i = 0; i < panel_width; i += 2)
        store(place + i, root * load<Double2>(cells + j + i) * load<Double2>(units + j + i));
    }
    for (; j < width; ++j) *place++ = root * cells[j] * units[j];
    if (++waiting_ == block_rows) flush();
  }

  [[nodiscard]] const Matrix& sums() {
    flush();
    return sums_;
  }

 private:
  static constexpr std::size_t panel_size = block_rows * panel_width + 8;

  void flush() {
    for (std::size_t j = 0; j < panels_; ++j) {
      for (std::size_t i = 0; i <= j; ++i)
        add_panel_product(&cells_[i * panel_size], &cells_[j * panel_size], waiting_,
                          &sums_(i * panel_width, j * panel_width), sums_.rows());
    }
    waiting_ = 0;
  }

  const Design& design_;
  std::size_t panels_;
  std::vector<double> cells_;
  std::size_t waiting_ = 0;
  Matrix sums_;
};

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
  const auto corner = std::make_shared<DenseGram>(design);
  queue_blocks(work, design, [&design, weights, &gram, corner](Index first, Index count) {
    for (Index row = first; row < first + count; ++row) {
      if (!(weights[row] > 0)) continue;
      corner->add(row, weights[row]);
      if (design.sparse.cols() > 0) add_sparse_row(design, row, weights[row], gram);
    }
  });
  work.then([&design, &gram, corner] {
    const Index width = design.dense.cols();
    gram.topRows(width).array().colwise() *= design.units.array();
    gram.topLeftCorner(width, width) = corner->sums().topLeftCorner(width, width);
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
  queue_blocks(work, design, [&design, triangle](Index first, Index count) {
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
