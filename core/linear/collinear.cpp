#include "linear/collinear.hpp"

#include <numeric>
#include <utility>

#include "base/wording.hpp"
#include "linear/cholesky.hpp"
#include "linear/factor.hpp"
#include "linear/gram.hpp"

namespace featureboost {
namespace {

void judge(const Cholesky& pieces, const std::vector<std::string>& numbers, Design& design) {
  const Vector& shares = pieces.shares();
  design.is_ill_conditioned = pieces.independence() < plain_independence;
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
  if (design.rough_gram) {
    FreeColumns all(design.columns());
    std::iota(all.begin(), all.end(), 0);
    Factor whole = factor_gram(design, *design.rough_gram, 0, all);
    if (whole.independence >= plain_independence) {
      design.rough_factor = std::make_shared<Factor>(std::move(whole));
      return;
    }
    const Cholesky rough(of_numbers(*design.rough_gram), 0);
    if (rough.takes_every_column() && rough.independence() > plain_independence) return;
  }
  with_gram(work, design, [&design, numbers, of_numbers](const Matrix& gram) {
    judge(Cholesky(of_numbers(gram), rounding_share), numbers, design);
  });
}

}  // namespace featureboost
