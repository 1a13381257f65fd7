#include "loss/softmax.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "loss/exponentiate.hpp"

namespace featureboost {
namespace {

class Softmax : public Loss {
 public:
  explicit Softmax(const Labels& labels)
      : Loss(labels), probabilities_(labels.size() * labels.outputs) {}

  double total(Scores scores) override {
    double sum = 0;
    for (std::size_t i = 0; i < labels().size(); ++i) {
      if (labels().weights[i] == 0) continue;
      sum += labels().weights[i] * cross_entropy(scores, labels().outputs, i, labels().y[i]);
    }
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    softmax(scores, labels().outputs, probabilities_);
    const std::size_t rows = labels().size();
    for (std::size_t k = 0, cell = 0; k < labels().outputs; ++k) {
      for (std::size_t i = 0; i < rows; ++i, ++cell) {
        const double p = probabilities_[cell];
        result.gradient[cell] = labels().weights[i] * (p - (labels().y[i] == k));
        result.hessian[cell] = labels().weights[i] * p * (1 - p);
      }
    }
  }

  void curve(const Derivatives& /*at*/, Scores direction, std::span<double> product,
             std::size_t first, std::size_t end) override {
    const std::size_t count = end - first;
    const double* weights = &labels().weights[first];
    std::vector<double> means(count);
    for (std::size_t start = first; start < product.size(); start += labels().size()) {
      const double* p = &probabilities_[start];
      for (std::size_t i = 0; i < count; ++i) means[i] += p[i] * direction[start + i];
    }
    for (std::size_t start = first; start < product.size(); start += labels().size()) {
      const double* p = &probabilities_[start];
      for (std::size_t i = 0; i < count; ++i)
        product[start + i] = weights[i] * p[i] * (direction[start + i] - means[i]);
    }
  }

  // Only the boosted class starts from scores that vary, so the others keep the odds of their
  // weights.
  std::vector<double> best_constants(Scores scores) override {
    const std::size_t rows = labels().size();
    std::vector<double> constants(labels().outputs);
    for (std::size_t i = 0; i < rows; ++i)
      constants[static_cast<std::size_t>(labels().y[i])] += labels().weights[i];
    const double heaviest = *std::max_element(constants.begin(), constants.end());
    for (double& constant : constants) constant = std::log(std::max(constant / heaviest, 1e-12));
    std::vector<double> shifted(scores.begin(), scores.end());
    for (std::size_t cell = 0; cell < shifted.size(); ++cell)
      shifted[cell] += constants[cell / rows];
    constants[labels().boosted_output] += best_shift(shifted, labels().boosted_output);
    const double mean = std::accumulate(constants.begin(), constants.end(), 0.0) / constants.size();
    for (double& constant : constants) constant -= mean;
    return constants;
  }

 private:
  std::vector<double> probabilities_;
};

}  // namespace

void softmax(Scores scores, std::size_t classes, std::span<double> probabilities) {
  const std::size_t rows = scores.size() / classes;
  const Eigen::Map<const Eigen::ArrayXXd> given(scores.data(), rows, classes);
  Eigen::Map<Eigen::ArrayXXd> result(probabilities.data(), rows, classes);
  Eigen::ArrayXd per_row = given.rowwise().maxCoeff();
  result = given.colwise() - per_row;
  exponentiate(probabilities, 1, probabilities);
  per_row = result.rowwise().sum();
  result.colwise() /= per_row;
}

double cross_entropy(Scores scores, std::size_t classes, std::size_t row, std::size_t label) {
  const std::size_t rows = scores.size() / classes;
  double highest = -INFINITY;
  for (std::size_t k = 0; k < classes; ++k) highest = std::max(highest, scores[k * rows + row]);
  double sum = 0;
  for (std::size_t k = 0; k < classes; ++k) sum += std::exp(scores[k * rows + row] - highest);
  return std::log(sum) + highest - scores[label * rows + row];
}

std::unique_ptr<Loss> softmax_loss(const Labels& labels) {
  return std::make_unique<Softmax>(labels);
}

}  // namespace featureboost
