// The design matrix X of a linear model. It does not depend on l2 or on any boost.
//
// Column 0 is the intercept's. Numbers are standardised, and indicators are 0 or 1 and sparse if
// they are rare. A missing cell holds its column's mean. For ranking, where only differences within
// a group count, every other column is dense and centred in each group.
//
// Rounding a cell would cost an ill-conditioned fit more digits than anything else does. So a
// number is stored less a short origin near its mean, which is exact, and is scaled only in use.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "linear/stretch.hpp"
#include "model/model.hpp"
#include "problem/problem.hpp"

namespace featureboost {

// Values that are stored one column after another.
[[nodiscard]] inline std::span<double> flat(Matrix& matrix) {
  return {matrix.data(), static_cast<std::size_t>(matrix.size())};
}

[[nodiscard]] double dot(const Matrix& a, const Matrix& b);

struct Factor;
struct DesignFactor;

// Least squares is solved from the Gram matrix. For classes, that only guides a search.
enum class DesignUse { least_squares, classes, ranking };

struct Design {
  DesignUse use = DesignUse::least_squares;
  Terms terms;                                 // Without weights.
  std::vector<Index> column_of;                // For each term. Numbers come first.
  std::vector<std::vector<Index>> categories;  // The columns of each one's levels, which sum to 1.
  std::vector<std::vector<std::uint32_t>> groups;  // For ranking only.
  Vector row_weights;
  double total_weight = 0;

  Vector origins;  // For each column.
  Vector units;    // For each column: what standardises it.
  Index number_columns = 0;
  Index dense_columns = 0;
  double cell_count = 0;  // Dense cells and entries.
  std::vector<Stretch> stretches;

  // Each is found when first needed: see gram.hpp and root.hpp.
  std::optional<Matrix> rough_gram;
  std::optional<Matrix> gram;
  std::optional<Matrix> root;
  std::shared_ptr<const Factor> rough_factor;  // With no penalty. Null unless it is sound.
  std::vector<std::shared_ptr<const DesignFactor>> factors;  // The last, for each output.

  bool is_sampled = false;  // Whether the rough Gram matrix is from only some of the rows.
  bool is_ill_conditioned = false;
  std::vector<Note> notes;  // On collinear columns.

  [[nodiscard]] Index rows() const { return row_weights.size(); }
  [[nodiscard]] Index columns() const { return units.size(); }
  [[nodiscard]] std::size_t stretch_count() const {
    return (rows() + Stretch::most_rows - 1) / Stretch::most_rows;
  }

  // Weights for the cells as they are stored.
  [[nodiscard]] Matrix in_units(Matrix weights) const;

  [[nodiscard]] Matrix times(const Matrix& weights) const;

  // X' times a matrix. `prepare` is called before each stretch of its rows is read, and is quick if
  // it reads the same stretch of X, which is then still in the cache.
  [[nodiscard]] Matrix transposed_times(
      const Matrix& per_row, const std::function<void(const Stretch&)>& prepare = {}) const;

  // As transposed_times, but in twice the precision if the design is ill-conditioned. A solution
  // can be no more accurate than the gradient that it brings to zero.
  [[nodiscard]] Matrix gradient(const Matrix& per_row) const;

  // Whether every number keeps a fiftieth of its variance under these weights, scaled to sum as the
  // row weights do. One whose outliers have lost their weight does not.
  [[nodiscard]] bool keeps_variance(std::span<const double> weights) const;

  // Takes each group's weighted mean from every column of some rows, whose cells are as far apart
  // as a Stretch's.
  void centre_in_groups(const std::function<double*(std::uint32_t row)>& row_at, Index width) const;
};

}  // namespace featureboost
