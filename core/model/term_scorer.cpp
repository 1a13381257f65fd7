#include <cmath>

#include "model/scorer.hpp"

namespace featureboost {
namespace {

// All that one input adds to one output.
struct Contribution {
  double slope = 0;
  double if_missing = 0;
  std::vector<double> by_level;  // The last is for a level that training never saw.
};

class TermScorer : public Scorer {
 public:
  TermScorer(const Model& model, const Terms& terms)
      : outputs_(model.intercepts.size()), contributions_(model.inputs.size() * outputs_) {
    for (std::size_t output = 0; output < outputs_; ++output) {
      const std::span weights(terms.weights.data() + output * terms.size(), terms.size());
      std::vector<double> averages(model.inputs.size());
      for (std::size_t term = 0; term < terms.size(); ++term) {
        const double average = weights[term] * terms.mean[term];
        averages[terms.input[term]] += average;
        at(terms.input[term], output).if_missing +=
            terms.level[term] == Terms::missing ? weights[term] : average;
      }
      for (std::size_t input = 0; input < model.inputs.size(); ++input) {
        const auto& levels = model.inputs[input].levels;
        if (levels) at(input, output).by_level.assign(levels->size() + 1, averages[input]);
      }
      for (std::size_t term = 0; term < terms.size(); ++term) {
        Contribution& contribution = at(terms.input[term], output);
        if (terms.level[term] == Terms::number) contribution.slope = weights[term];
        if (terms.level[term] >= 0) contribution.by_level[terms.level[term]] = weights[term];
      }
    }
  }

  void add(const InputReader& read, Rows block, double* scores, std::size_t stride) override {
    for (std::size_t input = 0; input < contributions_.size() / outputs_; ++input) {
      const std::vector<double> values = read(input, block);
      for (std::size_t output = 0; output < outputs_; ++output) {
        const auto& [slope, if_missing, by_level] = at(input, output);
        double* sums = scores + output * stride;
        for (std::size_t i = 0; i < values.size(); ++i) {
          const double x = values[i];
          sums[i] += std::isnan(x)      ? if_missing
                     : by_level.empty() ? slope * x
                                        : by_level[static_cast<std::size_t>(x)];
        }
      }
    }
  }

 private:
  Contribution& at(std::size_t input, std::size_t output) {
    return contributions_[input * outputs_ + output];
  }

  std::size_t outputs_;
  std::vector<Contribution> contributions_;
};

}  // namespace

std::unique_ptr<Scorer> term_scorer(const Model& model, const Terms& terms) {
  return std::make_unique<TermScorer>(model, terms);
}

}  // namespace featureboost
