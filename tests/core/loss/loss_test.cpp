#include "loss/loss.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <functional>
#include <string>

#include "base/random.hpp"
#include "loss/exponentiate.hpp"

namespace featureboost {
namespace {

constexpr std::size_t rows = 30;

struct Case {
  std::string name;
  std::size_t label_count;
  std::size_t outputs;
  std::function<std::unique_ptr<Loss>(const Labels&)> make;
  bool is_curved = true;
};

std::vector<Case> cases() {
  return {
      {"squared", 9, 1, squared_loss},
      {"quantile", 9, 1, [](auto& labels) { return quantile_loss(labels, 0.3); }, false},
      {"huber", 9, 1, [](auto& labels) { return huber_loss(labels, 2.5); }, false},
      {"poisson", 9, 1, poisson_loss},
      {"logistic", 2, 1, log_loss},
      {"softmax", 4, 4, log_loss},
      {"exponential", 2, 1, [](auto& labels) { return exponential_loss(labels); }},
      {"hinge", 2, 1, [](auto& labels) { return hinge_loss(labels); }, false},
      {"rounded hinge", 2, 1, [](auto& labels) { return hinge_loss(labels, 0.7); }},
      {"squared hinge", 2, 1, squared_hinge_loss},
      {"pairwise", 4, 1, [](auto& labels) { return pair_log_loss(labels, false); }},
      {"lambdarank", 4, 1, [](auto& labels) { return pair_log_loss(labels, true); }},
      {"pair hinge", 7, 1, pair_hinge_loss},
  };
}

Labels random_labels(Random& random, std::size_t label_count, std::size_t outputs) {
  Labels labels;
  labels.outputs = outputs;
  for (std::size_t i = 0; i < rows; ++i) {
    labels.y.push_back(i < label_count ? i : random.below(label_count));
    labels.weights.push_back(0.5 + random.fraction());
    labels.groups.push_back(random.below(3));
  }
  return labels;
}

std::vector<double> random_scores(Random& random, std::size_t size) {
  std::vector<double> scores(size);
  for (double& score : scores) score = 4 * random.fraction() - 2;
  return scores;
}

std::vector<double> moved(std::vector<double> scores, const std::vector<double>& direction,
                          double length) {
  for (std::size_t i = 0; i < scores.size(); ++i) scores[i] += length * direction[i];
  return scores;
}

Derivatives derived(Loss& loss, const std::vector<double>& scores) {
  Derivatives result(scores.size());
  loss.derive(scores, result);
  return result;
}

constexpr double step = 1e-6;

doctest::Approx near(double value) { return doctest::Approx(value).epsilon(1e-6); }

}  // namespace

TEST_CASE("every loss's derivatives match finite differences") {
  for (const Case& each : cases()) {
    CAPTURE(each.name);
    Random random(1);
    const Labels labels = random_labels(random, each.label_count, each.outputs);
    const std::unique_ptr<Loss> loss = each.make(labels);
    const std::vector<double> scores = random_scores(random, rows * each.outputs);
    const Derivatives at = derived(*loss, scores);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      std::vector<double> axis(scores.size());
      axis[i] = 1;
      const std::vector<double> up = moved(scores, axis, step);
      const std::vector<double> down = moved(scores, axis, -step);
      CHECK(at.gradient[i] == near((loss->total(up) - loss->total(down)) / (2 * step)));
      if (!each.is_curved) continue;
      CHECK(at.hessian[i] ==
            near((derived(*loss, up).gradient[i] - derived(*loss, down).gradient[i]) / (2 * step)));
    }
  }
}

TEST_CASE("Hessian products that couple scores match finite differences") {
  for (const Case& each : cases()) {
    if (each.name != "softmax" && each.name != "pair hinge") continue;
    Random random(2);
    const Labels labels = random_labels(random, each.label_count, each.outputs);
    const std::unique_ptr<Loss> loss = each.make(labels);
    const std::vector<double> scores = random_scores(random, rows * each.outputs);
    const std::vector<double> direction = random_scores(random, scores.size());
    const Derivatives up = derived(*loss, moved(scores, direction, step));
    const Derivatives down = derived(*loss, moved(scores, direction, -step));
    std::vector<double> product(scores.size());
    loss->curve(derived(*loss, scores), direction, product, 0, labels.size());
    for (std::size_t i = 0; i < scores.size(); ++i)
      CHECK(product[i] == near((up.gradient[i] - down.gradient[i]) / (2 * step)));
  }
}

TEST_CASE("no other constant does better than the best one") {
  for (const Case& each : cases()) {
    CAPTURE(each.name);
    Random random(3);
    const Labels labels = random_labels(random, each.label_count, each.outputs);
    const std::unique_ptr<Loss> loss = each.make(labels);
    std::vector<double> scores = random_scores(random, rows);
    scores.resize(rows * each.outputs);
    const std::vector<double> constants = loss->best_constants(scores);
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] += constants[i / rows];
    for (std::size_t output = 0; output < each.outputs; ++output) {
      std::vector<double> shift(scores.size());
      std::fill_n(&shift[output * rows], rows, 1);
      for (const double length : {-1e-3, 1e-3})
        CHECK(loss->total(moved(scores, shift, length)) >= loss->total(scores) - 1e-10);
    }
  }
}

TEST_CASE("pairwise losses equal their sums over explicit pairs") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Labels labels = random_labels(random, 2 + seed, 1);
    std::vector<double> scores = random_scores(random, rows);
    for (double& score : scores) score = std::round(2 * score) / 2;  // Ties, and gaps of just 1.
    double hinge = 0;
    double logistic = 0;
    for (std::size_t i = 0; i < rows; ++i) {
      for (std::size_t j = 0; j < rows; ++j) {
        if (labels.groups[i] != labels.groups[j] || labels.y[i] <= labels.y[j]) continue;
        const double weight = labels.weights[i] * labels.weights[j];
        hinge += weight * std::pow(std::max(0.0, 1 - scores[i] + scores[j]), 2);
        logistic += weight * std::log(1 + std::exp(scores[j] - scores[i]));
      }
    }
    CHECK(pair_hinge_loss(labels)->total(scores) == near(hinge));
    CHECK(pair_log_loss(labels, false)->total(scores) == near(logistic));
  }
}

TEST_CASE("the vector exponential agrees with the standard library's") {
  Random random(4);
  std::vector<double> exponents(2001);
  for (double& x : exponents) x = 2 * largest_exponent * (random.fraction() - 0.5);
  std::vector<double> results(exponents.size());
  exponentiate(exponents, -1, results);
  for (std::size_t i = 0; i < results.size(); ++i)
    CHECK(std::abs(results[i] / std::exp(-exponents[i]) - 1) < 1e-15);
}

}  // namespace featureboost
