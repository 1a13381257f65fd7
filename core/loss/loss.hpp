// Each loss is defined once, and serves linear and tree models alike.

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/value.hpp"
#include "problem/sample.hpp"

namespace featureboost {

// One number for each row and output, laid out as Labels describes.
using Scores = std::span<const double>;

// Of the total loss by each score, so row weights are included.
struct Derivatives {
  std::vector<double> gradient;
  std::vector<double> hessian;  // The diagonal. The row weight, where a loss has no curvature.

  explicit Derivatives(std::size_t size) : gradient(size), hessian(size) {}
};

class Loss {
 public:
  explicit Loss(const Labels& labels) : labels_(labels) {}
  Loss(const Loss&) = delete;
  Loss& operator=(const Loss&) = delete;
  virtual ~Loss() = default;

  // The weighted sum over rows, or over pairs.
  [[nodiscard]] virtual double total(Scores scores) = 0;

  virtual void derive(Scores scores, Derivatives& result) = 0;

  // The whole Hessian times a direction, at the scores last derived, for the rows from `first` up
  // to `end`. A pairwise loss takes only all of them.
  virtual void curve(const Derivatives& at, Scores direction, std::span<double> product,
                     std::size_t first, std::size_t end);

  // For each output, the constant that minimises the loss when added to the scores.
  [[nodiscard]] virtual std::vector<double> best_constants(Scores scores);

  // The same for one output, with the others left as they are. 0 if there is no minimum.
  [[nodiscard]] double best_shift(Scores scores, std::size_t output);

  // Whether derivatives say too little about how far to move, so that a tree's leaves are better
  // set by best_leaf: the constant that minimises the loss of some rows, at the scores last
  // derived.
  [[nodiscard]] virtual bool refits_leaves() const { return false; }
  [[nodiscard]] virtual double best_leaf(Scores /*scores*/, Rows /*rows*/) const { return 0; }

 protected:
  [[nodiscard]] const Labels& labels() const { return labels_; }

 private:
  const Labels& labels_;
};

// The labels must outlive the loss. Below, r is y - f, and m is the margin: f signed by the class.

// r^2 / 2.
[[nodiscard]] std::unique_ptr<Loss> squared_loss(const Labels& labels);
// `scale` times (q r if r > 0, else (q - 1) r). With q = 1/2 and a scale of 2 it is |r|.
[[nodiscard]] std::unique_ptr<Loss> quantile_loss(const Labels& labels, double q, double scale = 1);
// r^2 / 2 up to |r| = delta, then linear. Without a delta, takes the 0.9 quantile of |r| each time.
[[nodiscard]] std::unique_ptr<Loss> huber_loss(const Labels& labels, std::optional<double> delta);
// exp(f) - y f.
[[nodiscard]] std::unique_ptr<Loss> poisson_loss(const Labels& labels);
// The user's function. It has derivatives but no total.
[[nodiscard]] std::unique_ptr<Loss> custom_loss(const Labels& labels, LossFunction function);

// ln(1 + exp(-m)), or the softmax cross-entropy above two classes.
[[nodiscard]] std::unique_ptr<Loss> log_loss(const Labels& labels);
// exp(-m). With `relative`, derivatives are scaled so that the hessians sum to what the row weights
// do. These are AdaBoost's weights, worked out in log space.
[[nodiscard]] std::unique_ptr<Loss> exponential_loss(const Labels& labels, bool relative = false);
// max(0, 1 - m), with the corner rounded over a stretch of this width.
[[nodiscard]] std::unique_ptr<Loss> hinge_loss(const Labels& labels, double width = 0);
// max(0, 1 - m)^2.
[[nodiscard]] std::unique_ptr<Loss> squared_hinge_loss(const Labels& labels);

// These sum over the pairs of a group with y_i > y_j, and d is f_i - f_j.

// ln(1 + exp(-d)). With `by_ndcg` it is LambdaRank: each pair is weighted by how much swapping it
// would change its group's NDCG, times the mean number of rows in a group. Throws Error if there
// are no pairs, or too many.
[[nodiscard]] std::unique_ptr<Loss> pair_log_loss(const Labels& labels, bool by_ndcg);
// max(0, 1 - d)^2, in O(n log n) time. Throws Error if there are no pairs.
[[nodiscard]] std::unique_ptr<Loss> pair_hinge_loss(const Labels& labels);

}  // namespace featureboost
