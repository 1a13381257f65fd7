// Losses that grow linearly with a large residual. Trees refit each leaf for these.

#include <algorithm>
#include <cmath>

#include "base/find_zero.hpp"
#include "base/quantile.hpp"
#include "loss/loss.hpp"

namespace featureboost {
namespace {

class Robust : public Loss {
 public:
  explicit Robust(const Labels& labels) : Loss(labels) {
    for (std::uint32_t i = 0; i < labels.size(); ++i) {
      if (labels.weights[i] > 0) counted_rows_.push_back(i);
    }
  }

  std::vector<double> best_constants(Scores scores) override {
    return {best_leaf(scores, counted_rows_)};
  }

  [[nodiscard]] bool refits_leaves() const override { return true; }

 protected:
  [[nodiscard]] Rows counted_rows() const { return counted_rows_; }

  [[nodiscard]] std::vector<Weighted> residuals(Scores scores, Rows rows) const {
    std::vector<Weighted> items(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      items[i] = {labels().y[rows[i]] - scores[rows[i]], labels().weights[rows[i]]};
    }
    return items;
  }

 private:
  std::vector<std::uint32_t> counted_rows_;
};

class Quantile : public Robust {
 public:
  Quantile(const Labels& labels, double q, double scale) : Robust(labels), q_(q), scale_(scale) {}

  double total(Scores scores) override {
    double sum = 0;
    for (const auto [residual, weight] : residuals(scores, counted_rows()))
      sum += weight * pull(residual) * residual;
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    for (std::size_t i = 0; i < scores.size(); ++i) {
      result.gradient[i] = -labels().weights[i] * pull(labels().y[i] - scores[i]);
    }
    result.hessian = labels().weights;
  }

  [[nodiscard]] double best_leaf(Scores scores, Rows rows) const override {
    return weighted_quantile(residuals(scores, rows), q_);
  }

 private:
  [[nodiscard]] double pull(double residual) const {
    return scale_ * (q_ * (residual > 0) + (q_ - 1) * (residual < 0));
  }

  double q_;
  double scale_;
};

class Huber : public Robust {
 public:
  Huber(const Labels& labels, std::optional<double> delta) : Robust(labels), fixed_delta_(delta) {}

  double total(Scores scores) override {
    choose_delta(scores, 0);
    double sum = 0;
    for (const auto [residual, weight] : residuals(scores, counted_rows())) {
      sum += weight * pull(residual) * (residual - pull(residual) / 2);
    }
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    choose_delta(scores, 0);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      result.gradient[i] = -labels().weights[i] * pull(labels().y[i] - scores[i]);
    }
    result.hessian = labels().weights;
  }

  std::vector<double> best_constants(Scores scores) override {
    choose_delta(scores, weighted_quantile(residuals(scores, counted_rows()), 0.5));
    return Robust::best_constants(scores);
  }

  [[nodiscard]] double best_leaf(Scores scores, Rows rows) const override {
    const std::vector<Weighted> items = residuals(scores, rows);
    const double median = weighted_quantile(items, 0.5);
    if (delta_ == 0) return median;
    // The minimum lies within delta of the median, so the search is in units of delta.
    const auto tangent_at = [&](double steps) {
      Tangent sum{0, 0};
      double weight_sum = 0;
      for (const auto [residual, weight] : items) {
        const double left = residual - median - steps * delta_;
        sum.value -= weight * pull(left) / delta_;
        sum.slope += weight * (std::abs(left) < delta_);
        weight_sum += weight;
      }
      if (std::abs(sum.value) <= 1e-13 * weight_sum) sum.value = 0;
      return sum;
    };
    return median + delta_ * find_zero(tangent_at).value_or(0);
  }

 private:
  [[nodiscard]] double pull(double residual) const { return std::clamp(residual, -delta_, delta_); }

  void choose_delta(Scores scores, double centre) {
    delta_ = fixed_delta_.value_or(0);
    if (fixed_delta_) return;
    std::vector<Weighted> sizes = residuals(scores, counted_rows());
    for (Weighted& size : sizes) size.value = std::abs(size.value - centre);
    // Were delta 0, as where nine rows in ten fit exactly, the rest could never be learned.
    for (int attempt = 0; attempt < 2 && delta_ == 0 && !sizes.empty(); ++attempt) {
      delta_ = weighted_quantile(sizes, 0.9);
      std::erase_if(sizes, [](const Weighted& size) { return size.value == 0; });
    }
  }

  std::optional<double> fixed_delta_;
  double delta_ = 0;
};

}  // namespace

std::unique_ptr<Loss> quantile_loss(const Labels& labels, double q, double scale) {
  return std::make_unique<Quantile>(labels, q, scale);
}

std::unique_ptr<Loss> huber_loss(const Labels& labels, std::optional<double> delta) {
  return std::make_unique<Huber>(labels, delta);
}

}  // namespace featureboost
