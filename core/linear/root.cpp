#include "linear/root.hpp"

#include <cmath>
#include <memory>

namespace featureboost {
namespace {

// The rows, centred and weighted.
Matrix centred_block(const Design& design, const Stretch& stretch, const Vector& means) {
  Matrix block = Matrix::Zero(stretch.count(), design.columns());
  for (const Entry& entry : stretch.entries()) block(entry.row, entry.column) = entry.value;
  for (Index i = 0; i < stretch.count(); ++i) {
    const double* cells = stretch.row(i);
    const double root = std::sqrt(design.row_weights[stretch.first() + i]);
    for (Index j = 0; j < design.dense_columns; ++j)
      block(i, j) = cells[j * Stretch::band_rows] * design.units[j];
    for (Index j = 0; j < block.cols(); ++j) block(i, j) = root * (block(i, j) - means[j]);
  }
  return block;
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

void queue_root(Work& work, Design& design, const Vector& means) {
  if (design.root) return;
  // With few rows, they are their own root.
  const bool folds = design.rows() > 2 * design.columns();
  const auto root = std::make_shared<Matrix>(
      Matrix::Zero(folds ? design.columns() : design.rows(), design.columns()));
  work.each(design.stretches.size(), [&design, means, folds, root](std::size_t index) {
    const Stretch& stretch = design.stretches[index];
    Matrix block = centred_block(design, stretch, means);
    if (folds) return fold_into(*root, std::move(block));
    root->middleRows(stretch.first(), stretch.count()) = block;
  });
  work.then([&design, root] { design.root = std::move(*root); });
}

}  // namespace featureboost
