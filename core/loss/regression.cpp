// Smooth losses for numbers and counts, and the user's own.

#include <cassert>
#include <cmath>
#include <utility>

#include "base/wording.hpp"
#include "loss/exponentiate.hpp"
#include "loss/loss.hpp"
#include "problem/target.hpp"

namespace featureboost {
namespace {

class Squared : public Loss {
 public:
  using Loss::Loss;

  double total(Scores scores) override {
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double residual = labels().y[i] - scores[i];
      sum += labels().weights[i] * residual * residual;
    }
    return sum / 2;
  }

  void derive(Scores scores, Derivatives& result) override {
    const Scores y = labels().y;
    const Scores weights = labels().weights;
    const std::span<double> gradient = result.gradient;
    for (std::size_t i = 0; i < scores.size(); ++i) gradient[i] = weights[i] * (scores[i] - y[i]);
    result.hessian = labels().weights;
  }

  std::vector<double> best_constants(Scores scores) override {
    // Summing about the first residual makes the mean of equal residuals exact.
    const double first = labels().y[0] - scores[0];
    double sum = 0;
    double weight = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      sum += labels().weights[i] * (labels().y[i] - scores[i] - first);
      weight += labels().weights[i];
    }
    return {first + sum / weight};
  }
};

class Poisson : public Loss {
 public:
  using Loss::Loss;

  double total(Scores scores) override {
    std::vector<double> means(scores.size());
    exponentiate(scores, 1, means);
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      sum += labels().weights[i] * (means[i] - labels().y[i] * scores[i]);
    }
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    exponentiate(scores, 1, result.hessian);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      result.gradient[i] = labels().weights[i] * (result.hessian[i] - labels().y[i]);
      result.hessian[i] *= labels().weights[i];
    }
  }
};

class Custom : public Loss {
 public:
  Custom(const Labels& labels, LossFunction function)
      : Loss(labels), function_(std::move(function)) {}

  double total(Scores /*scores*/) override {
    assert(false && "the options refuse early stopping with a custom loss");
    return 0;
  }

  void derive(Scores scores, Derivatives& result) override {
    function_(labels().y, scores, result.gradient, result.hessian);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      double& gradient = result.gradient[i];
      double& hessian = result.hessian[i];
      if (!(std::abs(gradient) <= largest_number && hessian >= 0 && hessian <= largest_number)) {
        throw Error("custom-loss",
                    fill("For y = {} and a score of {}, the loss function gave a gradient of {} "
                         "and a hessian "
                         "of {}. Both must be finite, and the hessian must not be negative.",
                         {number_text(labels().y[i]), number_text(scores[i]), number_text(gradient),
                          number_text(hessian)}));
      }
      gradient *= labels().weights[i];
      hessian *= labels().weights[i];
    }
  }

 private:
  LossFunction function_;
};

}  // namespace

std::unique_ptr<Loss> squared_loss(const Labels& labels) {
  return std::make_unique<Squared>(labels);
}

std::unique_ptr<Loss> poisson_loss(const Labels& labels) {
  return std::make_unique<Poisson>(labels);
}

std::unique_ptr<Loss> custom_loss(const Labels& labels, LossFunction function) {
  return std::make_unique<Custom>(labels, std::move(function));
}

}  // namespace featureboost
