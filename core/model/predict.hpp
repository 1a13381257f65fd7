// The only predictor.

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/work.hpp"
#include "model/inputs.hpp"

namespace featureboost {

// Chooses the trees that count, by index.
using TreeFilter = std::function<bool(std::size_t)>;

// Queues a step for each block of rows. `first` is its place among them.
void each_block(Work& work, Rows rows, std::size_t size,
                std::function<void(Rows block, std::size_t first)> step);

// Queues the work of filling `scores`, with one output after another. The model, rows and scores
// must outlive it.
void score_rows(Work& work, const Model& model, const InputReader& read, Rows rows,
                std::vector<double>& scores, const TreeFilter& counts = {});

// The same, but it adds to scores that are there, and leaves out the intercepts.
void add_scores(Work& work, const Model& model, const InputReader& read, Rows rows,
                std::vector<double>& scores, const TreeFilter& counts);

void scores_to_responses(const Model& model, std::span<double> scores);

}  // namespace featureboost
