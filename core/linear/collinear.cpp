#include "linear/collinear.hpp"

#include <cmath>

#include "base/wording.hpp"
#include "linear/factor.hpp"
#include "linear/gram.hpp"

namespace featureboost {
namespace {

// Given their Gram matrix, the share of each column's square that earlier columns do not explain.
// It is 0 where it could be rounding error.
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

void judge(const Vector& shares, const std::vector<std::string>& numbers, Design& design) {
  design.is_ill_conditioned = (shares.array() > 0 && shares.array() < 1e-4).any();
  std::vector<std::string> names;
  for (Index column = 0; column < shares.size(); ++column) {
    if (shares[column] == 0) names.push_back(numbers[column]);
  }
  if (names.empty()) return;
  design.notes.push_back(
      {"collinear",
       fill("Collinear columns: the model can work out {} from the rest, exactly or nearly. Of the "
            "weights that fit, the smallest are taken.",
            {quote_list(names)}),
       names[0]});
}

}  // namespace

void check_collinear(Work& work, const Problem& problem, Design& design) {
  std::vector<std::string> numbers;  // In the order of their columns.
  for (std::size_t term = 0; term < design.terms.size(); ++term) {
    if (design.terms.level[term] == Terms::number)
      numbers.push_back(problem.features[design.terms.input[term]].name());
  }
  const auto of_numbers = [size = numbers.size()](const Matrix& gram) -> Matrix {
    return gram.block(1, 1, size, size);
  };
  if (design.rough_gram && cholesky(of_numbers(*design.rough_gram), plain_share)) return;
  with_gram(work, design, [&design, numbers, of_numbers](const Matrix& gram) {
    judge(unexplained_shares(of_numbers(gram)), numbers, design);
  });
}

}  // namespace featureboost
