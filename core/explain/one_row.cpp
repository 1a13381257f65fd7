#include "explain/one_row.hpp"

#include "explain/shap.hpp"
#include "model/routes.hpp"

namespace featureboost {

Reasons reasons(const Study& study, std::size_t side, std::uint32_t row) {
  Explanation explanation;
  std::vector<double> scores;
  Work work;
  explain_rows(work, study.model(side), study.reader(), {&row, 1}, study.output, explanation);
  score_rows(work, study.model(side), study.reader(), {&row, 1}, scores);
  work.finish();
  Reasons result{explanation.base, {}, scores[study.output], study.own_responses(scores)[0]};
  for (const std::vector<double>& values : explanation.contributions)
    result.contributions.push_back(values[0]);
  return result;
}

std::vector<std::string> paths(const Study& study, std::size_t side, const Forest& forest,
                               std::uint32_t row) {
  Routes routes(study.model(side), forest, {});
  routes.load(study.reader(), {&row, 1});
  std::vector<std::string> result(forest.tree_count());
  for (const Routes::Tree& tree : routes.trees()) {
    for (const Routes::Step* step = tree.root; !step->is_leaf(); step = step->left + step->side(0))
      result[tree.index] += step->side(0) == 0 ? 'L' : 'R';
  }
  return result;
}

}  // namespace featureboost
