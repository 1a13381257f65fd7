#include "linear/design.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "linear/accurate_sum.hpp"

namespace featureboost {

double dot(const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).sum(); }

Matrix Design::in_units(Matrix weights) const {
  weights.array().colwise() *= units.array();
  return weights;
}

Matrix Design::times(const Matrix& weights) const {
  Matrix product(rows(), weights.cols());
  const Matrix scaled = in_units(weights);
  // Backwards, it starts with what the last pass left in the cache, and ends where the next starts.
  for (std::size_t i = stretches.size(); i-- > 0;) stretches[i].times(scaled, product);
  return product;
}

Matrix Design::transposed_times(const Matrix& per_row,
                                const std::function<void(const Stretch&)>& prepare) const {
  Matrix product(columns(), per_row.cols());
  std::vector<Double2> sums(product.size());
  for (const Stretch& stretch : stretches) {
    if (prepare) prepare(stretch);
    for (Index k = 0; k < per_row.cols(); ++k)
      stretch.add_rows(&per_row(0, k), &sums[k * columns()]);
  }
  for (Index i = 0; i < product.size(); ++i) product(i) = sum_of(sums[i]);
  return in_units(std::move(product));
}

Matrix Design::gradient(const Matrix& per_row) const {
  Matrix product = transposed_times(per_row);
  if (!is_ill_conditioned) return product;
  // Only the sparse columns' sums are kept.
  Stretch::Values ones;
  ones.fill(1);
  Stretch::Values cells;
  for (Index k = 0; k < per_row.cols(); ++k) {
    std::vector<AccurateSum> sums(dense_columns);
    for (const Stretch& stretch : stretches) {
      const Stretch::Values own = stretch.share_of(&per_row(0, k));
      for (Index j = 0; j < dense_columns; ++j) {
        stretch.read_column(j, 1, ones, cells.data());
        sums[j].add_products(cells.data(), own.data(), stretch.count());
      }
    }
    for (Index j = 0; j < dense_columns; ++j) product(j, k) = units[j] * sums[j].total();
  }
  return product;
}

bool Design::keeps_variance(std::span<const double> weights) const {
  const double needed = std::accumulate(weights.begin(), weights.end(), 0.0) / 50;
  std::vector<double> variances(1 + number_columns);
  // The sum of the stretches' own is less than the whole's, and mostly enough after a few.
  variances[0] = needed;
  for (const Stretch& stretch : stretches) {
    Stretch::Values roots = stretch.share_of(weights.data());
    for (double& each : roots) each = std::sqrt(each);
    const Eigen::Map<const Vector> ones(roots.data(), roots.size());
    const double weight = ones.squaredNorm();
    for (Index j = 1; j < std::ssize(variances) && weight > 0; ++j) {
      if (variances[j] >= needed) continue;
      Stretch::Values cells;
      stretch.read_column(j, units[j], roots, cells.data());
      const Eigen::Map<const Vector> column(cells.data(), cells.size());
      variances[j] += (column - column.dot(ones) / weight * ones).squaredNorm();
    }
    if (*std::min_element(variances.begin(), variances.end()) >= needed) return true;
  }
  return false;
}

void Design::centre_in_groups(const std::function<double*(std::uint32_t)>& row_at,
                              Index width) const {
  using Row = Eigen::Map<Vector, 0, Eigen::InnerStride<Stretch::band_rows>>;
  for (const std::vector<std::uint32_t>& members : groups) {
    // Summing about the first row leaves exact zeros where the group has only one value.
    const Vector first = Row(row_at(members[0]), width);
    Vector sums = Vector::Zero(width);
    double weight = 0;
    for (const std::uint32_t row : members) {
      sums += row_weights[row] * (Row(row_at(row), width) -= first);
      weight += row_weights[row];
    }
    sums /= weight;
    for (const std::uint32_t row : members) Row(row_at(row), width) -= sums;
  }
}

}  // namespace featureboost
