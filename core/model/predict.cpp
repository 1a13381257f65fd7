#include "model/predict.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "loss/exponentiate.hpp"
#include "loss/softmax.hpp"
#include "model/contributions.hpp"
#include "model/descent.hpp"

namespace featureboost {

void each_block(Work& work, Rows rows, std::size_t size,
                std::function<void(Rows block, std::size_t first)> step) {
  work.each((rows.size() + size - 1) / size,
            [rows, size, step = std::move(step)](std::size_t block) {
              const std::size_t first = block * size;
              step(rows.subspan(first, std::min(size, rows.size() - first)), first);
            });
}

void score_rows(Work& work, const Model& model, const InputReader& read, Rows rows,
                std::vector<double>& scores, const TreeFilter& counts) {
  scores.clear();
  for (const double intercept : model.intercepts)
    scores.insert(scores.end(), rows.size(), intercept);
  add_scores(work, model, read, rows, scores, counts);
}

void add_scores(Work& work, const Model& model, const InputReader& read, Rows rows,
                std::vector<double>& scores, const TreeFilter& counts) {
  const std::size_t stride = rows.size();
  if (model.terms) {
    std::vector<std::vector<Contribution>> by_output(model.intercepts.size());
    for (std::size_t output = 0; output < by_output.size(); ++output)
      by_output[output] = contributions(model, *model.terms, output);
    each_block(work, rows, 2048, [by_output, read, stride, &scores](Rows block, std::size_t first) {
      for (std::size_t input = 0; input < by_output[0].size(); ++input) {
        const std::vector<double> values = read(input, block);
        for (std::size_t output = 0; output < by_output.size(); ++output)
          by_output[output][input].add(values, &scores[output * stride + first]);
      }
    });
  }
  if (model.forest) {
    const auto routes = std::make_shared<Routes>(model, *model.forest, counts);
    const std::int32_t* outputs = model.forest->output.data();
    each_block(work, rows, Routes::block_rows,
               [routes, outputs, read, stride, &scores](Rows block, std::size_t first) {
                 routes->load(read, block);
                 for (const Routes::Tree& tree : routes->trees())
                   add_leaf_values(tree, block.size(),
                                   &scores[outputs[tree.index] * stride + first]);
               });
  }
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
