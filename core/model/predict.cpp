#include "model/predict.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "loss/exponentiate.hpp"
#include "loss/softmax.hpp"
#include "model/scorer.hpp"

namespace featureboost {

void score_rows(Work& work, const Model& model, InputReader read, Rows rows,
                std::vector<double>& scores, const TreeFilter& counts) {
  scores.clear();
  for (const double intercept : model.intercepts)
    scores.insert(scores.end(), rows.size(), intercept);
  std::shared_ptr<Scorer> scorer;
  if (model.terms) scorer = term_scorer(model, *model.terms);
  if (model.forest) scorer = tree_scorer(model, *model.forest, counts);
  const std::size_t blocks = (rows.size() + Scorer::block_rows - 1) / Scorer::block_rows;
  work.each(blocks, [scorer, read = std::move(read), rows, &scores](std::size_t block) {
    const std::size_t first = block * Scorer::block_rows;
    scorer->add(read, rows.subspan(first, std::min(Scorer::block_rows, rows.size() - first)),
                &scores[first], rows.size());
  });
}

void scores_to_responses(const Model& model, std::span<double> scores) {
  switch (model.response) {
    case Response::score:
      return;
    case Response::softmax:
      return softmax(scores, model.intercepts.size(), scores);
    case Response::exponential:
      return exponentiate(scores, 1, scores);
    case Response::sigmoid:
    case Response::doubled_sigmoid:
      exponentiate(scores, model.response == Response::sigmoid ? -1 : -2, scores);
      for (double& value : scores) value = 1 / (1 + value);
  }
}

}  // namespace featureboost
