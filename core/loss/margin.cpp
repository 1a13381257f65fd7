// Losses for two classes, as functions of the margin: the score, negated where y is 0.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "loss/exponentiate.hpp"
#include "loss/loss.hpp"
#include "loss/softmax.hpp"

namespace featureboost {
namespace {

class MarginLoss : public Loss {
 public:
  using Loss::Loss;

  double total(Scores scores) final {
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      if (labels().weights[i] > 0) sum += labels().weights[i] * value(sign(i) * scores[i]);
    }
    return sum;
  }

 protected:
  [[nodiscard]] virtual double value(double margin) const = 0;
  [[nodiscard]] double sign(std::size_t row) const { return 2 * labels().y[row] - 1; }
};

class Logistic : public MarginLoss {
 public:
  using MarginLoss::MarginLoss;

  void derive(Scores scores, Derivatives& result) override {
    exponentiate(scores, -1, result.hessian);
    const Scores y = labels().y;
    const Scores weights = labels().weights;
    const std::span<double> gradient = result.gradient;
    const std::span<double> hessian = result.hessian;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double odds_against = hessian[i];
      const double p = 1 / (1 + odds_against);
      // This is p - y, without the cancellation where p nears 1.
      gradient[i] = weights[i] * p * (1 - y[i] - y[i] * odds_against);
      hessian[i] = weights[i] * p * p * odds_against;
    }
  }

 private:
  [[nodiscard]] double value(double margin) const override { return softplus(-margin); }
};

class Exponential : public MarginLoss {
 public:
  Exponential(const Labels& labels, bool relative) : MarginLoss(labels), relative_(relative) {}

  void derive(Scores scores, Derivatives& result) override {
    std::vector<double>& terms = result.hessian;
    double worst = INFINITY;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      terms[i] = sign(i) * scores[i];
      if (terms[i] < worst && labels().weights[i] > 0) worst = terms[i];
    }
    if (relative_) {
      for (double& margin : terms) margin -= worst;
    }
    exponentiate(terms, -1, terms);
    const std::vector<double>& weights = labels().weights;
    const double scale =
        relative_ ? std::accumulate(weights.begin(), weights.end(), 0.0) /
                        std::inner_product(weights.begin(), weights.end(), terms.begin(), 0.0)
                  : 1;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      terms[i] *= scale * weights[i];
      result.gradient[i] = -sign(i) * terms[i];
    }
  }

 private:
  [[nodiscard]] double value(double margin) const override {
    return std::exp(std::min(-margin, largest_exponent));
  }

  bool relative_;
};

class Hinge : public MarginLoss {
 public:
  Hinge(const Labels& labels, double width) : MarginLoss(labels), width_(width) {}

  void derive(Scores scores, Derivatives& result) override {
    const Scores y = labels().y;
    const Scores weights = labels().weights;
    const std::span<double> gradient = result.gradient;
    const std::span<double> hessian = result.hessian;
    const double width = width_;
    const double curvature = width > 0 ? 1 / width : 1;
    const double flat = width > 0 ? 0 : 1;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double side = 2 * y[i] - 1;
      const double shortfall = 1 - side * scores[i];
      const double on_corner = shortfall > 0 ? curvature : flat;
      const double pull = shortfall > 0 ? shortfall * curvature : 0;
      gradient[i] = -weights[i] * side * (shortfall > width ? 1 : pull);
      hessian[i] = weights[i] * (shortfall > width ? flat : on_corner);
    }
  }

 private:
  [[nodiscard]] double value(double margin) const override {
    const double shortfall = std::max(0.0, 1 - margin);
    return shortfall >= width_ ? shortfall - width_ / 2 : shortfall * shortfall / (2 * width_);
  }

  double width_;
};

class SquaredHinge : public MarginLoss {
 public:
  using MarginLoss::MarginLoss;

  void derive(Scores scores, Derivatives& result) override {
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double shortfall = 1 - sign(i) * scores[i];
      result.hessian[i] = 2 * labels().weights[i] * (shortfall > 0);
      result.gradient[i] = -sign(i) * shortfall * result.hessian[i];
    }
  }

 private:
  [[nodiscard]] double value(double margin) const override {
    return margin < 1 ? (1 - margin) * (1 - margin) : 0;
  }
};

}  // namespace

std::unique_ptr<Loss> log_loss(const Labels& labels) {
  return labels.outputs > 1 ? softmax_loss(labels) : std::make_unique<Logistic>(labels);
}

std::unique_ptr<Loss> exponential_loss(const Labels& labels, bool relative) {
  return std::make_unique<Exponential>(labels, relative);
}

std::unique_ptr<Loss> hinge_loss(const Labels& labels, double width) {
  return std::make_unique<Hinge>(labels, width);
}

std::unique_ptr<Loss> squared_hinge_loss(const Labels& labels) {
  return std::make_unique<SquaredHinge>(labels);
}

}  // namespace featureboost
