// Options after checking, with every default filled in.

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "model/model.hpp"
#include "problem/boost.hpp"
#include "problem/monotone.hpp"

namespace featureboost {

enum class LossKind {
  squared,
  absolute,
  huber,
  quantile,
  poisson,
  logistic,
  exponential,
  hinge,
  squared_hinge,
  pairwise,
  lambdarank,
  custom
};

constexpr std::array<std::string_view, 12> names_of(LossKind /*any*/) {
  return {"squared",     "absolute", "huber",         "quantile", "poisson",    "logistic",
          "exponential", "hinge",    "squared-hinge", "pairwise", "lambdarank", "custom"};
}

// Compare holds rows out, and so takes a few more options than fit.
enum class Purpose { fit, compare };

// What decides the training rows, their labels and the features, together with the loss and seed.
struct DataOptions {
  Roles roles;
  std::optional<std::vector<std::string>> features;
  std::optional<std::string> order_by;

  bool operator==(const DataOptions&) const = default;
};

// The options that have a row in the table of controls. Choices hold the index of their name.
struct Tuning {
  double loss = 0;
  double anchor = 0;
  double others = 0;
  double step = 0;
  double l2 = 0;
  double rounds = 0;
  double depth = 0;
  double learning_rate = 0;
  double min_leaf_weight = 0;
  double max_step = 0;  // 0 for none.
  double subsample = 0;
  double quantile = 0;
  double huber_delta = 0;  // 0 to follow the residuals.
  double early_stopping = 0;
  double holdout = 0;
  double seed = 0;

  bool operator==(const Tuning&) const = default;
};

// The kind of target, as far as defaults depend on it.
struct TargetFacts {
  bool is_category = false;
  bool is_count = false;  // No value is negative.
  bool is_whole = false;
  std::size_t distinct = 0;
};

struct Options {
  Purpose purpose = Purpose::fit;
  DataOptions data;
  TargetFacts target;
  ModelKind model = ModelKind::gradient_trees;
  Tuning tuning;
  LossFunction custom_loss;
  std::vector<NamedBoost> boosts;
  Monotone monotone;
  std::vector<Note> notes;

  [[nodiscard]] LossKind loss() const {
    return static_cast<LossKind>(static_cast<int>(tuning.loss));
  }
  [[nodiscard]] Anchor anchor() const { return tuning.anchor == 0 ? Anchor::mean : Anchor::zero; }
  [[nodiscard]] bool refits_others() const { return tuning.others != 0; }
  [[nodiscard]] bool uses_hessian() const { return tuning.step == 0; }
  [[nodiscard]] bool ranks() const {
    return model == ModelKind::rank_svm || loss() == LossKind::pairwise ||
           loss() == LossKind::lambdarank;
  }
};

// Reads the options that name columns, and the model. Throws Error if any option is unknown, or one
// of these has the wrong form.
[[nodiscard]] Options read_options(const Value& given, Purpose purpose);

// Reads the rest, whose defaults depend on the target. An option that the model does not use gets a
// note. Throws Error if one is out of range.
void tune_options(Options& options, const Value& given, const RawTarget& target);

// Every option that applies, in the form that read_options takes. A user's loss is "custom".
[[nodiscard]] Value write_options(const Options& options, const Problem& problem);

}  // namespace featureboost
