// A trained model as plain data. It knows nothing of the learner that made it.

#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "base/error.hpp"
#include "base/value.hpp"
#include "table/table.hpp"

namespace featureboost {

enum class ModelKind {
  least_squares,
  logistic,
  svm,
  rank_svm,
  adaboost,
  residual_trees,
  gradient_trees,
  additive
};

constexpr std::array<std::string_view, 8> names_of(ModelKind /*any*/) {
  return {"least-squares",  "logistic",       "svm",     "rank-svm", "adaboost",
          "residual-trees", "gradient-trees", "additive"};
}

constexpr bool is_linear(ModelKind kind) { return kind <= ModelKind::rank_svm; }

// What turns a score f into a response: f, sigmoid(f), sigmoid(2 f), exp(f) or the softmax.
enum class Response { score, sigmoid, doubled_sigmoid, exponential, softmax };

constexpr std::array<std::string_view, 5> names_of(Response /*any*/) {
  return {"score", "sigmoid", "doubled-sigmoid", "exponential", "softmax"};
}

enum class StopReason {
  converged,
  separation,
  iteration_limit,
  rounds,
  early_stopping,
  perfect_fit,
  no_better_than_chance
};

constexpr std::array<std::string_view, 7> names_of(StopReason /*any*/) {
  return {"converged",      "separation",  "iteration-limit",      "rounds",
          "early-stopping", "perfect-fit", "no-better-than-chance"};
}

struct Stop {
  StopReason reason = StopReason::converged;
  std::int32_t iterations = 0;  // Newton iterations, or rounds kept.
};

// A column that the model reads. One of levels is read as their indices.
struct Input {
  std::string name;
  ColumnType type = ColumnType::number;
  std::optional<std::vector<std::string>> levels{};
  bool has_missing = false;
};

// The columns of a linear model: a number, one level's indicator, or a missing value's indicator.
// A term takes its mean where its input is missing, or is a level that has no term.
struct Terms {
  static constexpr std::int32_t number = -1;
  static constexpr std::int32_t missing = -2;

  std::vector<std::int32_t> input;
  std::vector<std::int32_t> level;  // A level's index, `number` or `missing`.
  std::vector<double> mean;
  std::vector<double> scale;    // A number's standard deviation; 1 for an indicator.
  std::vector<double> weights;  // In raw units. All terms for one output, then for the next.

  [[nodiscard]] std::size_t size() const { return input.size(); }
};

// The nodes of all trees, one tree after another, each child after its parent.
//
// A number goes left if it is below the threshold, and a level if it is listed. Training lists the
// levels of the lighter child, so one that it never saw follows the heavier.
struct Forest {
  static constexpr std::int32_t leaf = -1;
  static constexpr int deepest = 16;
  // No number is below it, so it sets missing values apart.
  static constexpr double lowest_threshold = std::numeric_limits<double>::lowest();

  // For each tree.
  std::vector<std::int32_t> root;
  std::vector<std::int32_t> round;
  std::vector<std::int32_t> output;
  std::vector<double> weight;  // Multiplies the leaves.

  // For each node.
  std::vector<std::int32_t> input;  // Or `leaf`.
  std::vector<std::int32_t> left;   // The right child is the next node.
  std::vector<std::uint8_t> missing_left;
  std::vector<double> threshold;
  std::vector<double> shortest;  // Splits the training rows alike, in fewer digits.
  std::vector<double> above;     // The least training value that is not below the threshold.
  std::vector<std::int32_t> levels_end;  // The node's list ends here, where the next one's starts.
  std::vector<double> value;
  std::vector<std::int32_t> rows;
  std::vector<double> cover;
  std::vector<double> gain;

  std::vector<std::int32_t> levels;

  [[nodiscard]] std::size_t tree_count() const { return root.size(); }
  [[nodiscard]] std::size_t end_of(std::size_t tree) const {
    return tree + 1 < root.size() ? root[tree + 1] : input.size();
  }
  [[nodiscard]] std::span<const std::int32_t> listed(std::size_t node) const {
    const std::int32_t first = node == 0 ? 0 : levels_end[node - 1];
    return {levels.data() + first, static_cast<std::size_t>(levels_end[node] - first)};
  }
};

struct Model {
  ModelKind kind = ModelKind::gradient_trees;
  Response response = Response::score;
  std::vector<Input> inputs;
  std::optional<std::vector<std::string>> classes;
  std::optional<std::string> positive;
  std::vector<double> intercepts;  // One for each output.
  std::optional<Terms> terms;      // A model has terms or a forest.
  std::optional<Forest> forest;

  // How it was trained. Predictions do not depend on these.
  Value options;
  Stop stop;
  std::vector<Note> notes;
};

// Throws Error unless the model is whole and consistent, and so safe to predict with.
void validate(const Model& model);

}  // namespace featureboost
