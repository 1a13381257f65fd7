#include "linear/design.hpp"

#include <algorithm>

#include "linear/accurate_dot.hpp"

namespace featureboost {

void Design::each_stretch(const Stretch& visit) const {
  const Index size = std::max<Index>(32, 16384 / dense.cols() / 8 * 8);
  for (Index first = 0; first < rows(); first += size) visit(first, std::min(size, rows() - first));
}

void Design::times(const Matrix& weights, Index first, Index count, Matrix& product) const {
  for (Index k = 0; k < weights.cols(); ++k) {
    auto part = product.col(k).segment(first, count);
    const Vector scaled = units.cwiseProduct(weights.col(k).head(dense.cols()));
    multiply(dense_rows(first, count), scaled.data(), part.data());
    if (sparse.cols() > 0)
      part.noalias() += sparse.middleRows(first, count) * weights.col(k).tail(sparse.cols());
  }
}

Matrix Design::times(const Matrix& weights) const {
  Matrix product(rows(), weights.cols());
  each_stretch([&](Index first, Index count) { times(weights, first, count, product); });
  return product;
}

Matrix Design::transposed_times(const Matrix& per_row, const Stretch& prepare) const {
  Matrix product = Matrix::Zero(columns(), per_row.cols());
  each_stretch([&](Index first, Index count) {
    if (prepare) prepare(first, count);
    for (Index k = 0; k < per_row.cols(); ++k) {
      add_rows(dense_rows(first, count), per_row.col(k).data() + first, product.col(k).data());
    }
  });
  for (Index k = 0; k < per_row.cols(); ++k) {
    product.col(k).head(dense.cols()).array() *= units.array();
    if (sparse.cols() > 0)
      product.col(k).tail(sparse.cols()).noalias() = sparse.transpose() * per_row.col(k);
  }
  return product;
}

Matrix Design::gradient(const Matrix& per_row) const {
  Matrix product = transposed_times(per_row);
  for (Index k = 0; k < per_row.cols() && is_ill_conditioned; ++k) {
    for (Index j = 0; j < dense.cols(); ++j)
      product(j, k) =
          units[j] * accurate_dot(Vector(dense.col(j)).data(), per_row.col(k).data(), rows());
  }
  return product;
}

void Design::centre_in_groups(double* cells, Index width) const {
  const auto row_at = [&](std::uint32_t row) {
    return Eigen::Map<Vector>(cells + row * width, width);
  };
  for (const std::vector<std::uint32_t>& members : groups) {
    // Summing about the first row leaves exact zeros where the group has only one value.
    const Vector first = row_at(members[0]);
    Vector sums = Vector::Zero(width);
    double weight = 0;
    for (const std::uint32_t row : members) {
      sums += row_weights[row] * (row_at(row) -= first);
      weight += row_weights[row];
    }
    sums /= weight;
    for (const std::uint32_t row : members) row_at(row) -= sums;
  }
}

}  // namespace featureboost
