// RankSVM's loss without its pairs. A pair counts while its better row leads by less than 1. Going
// through a group in order of score, the partners that count for a row are those passed so far that
// have a lower label, and a Fenwick tree over the labels sums anything over them in O(log n).

#include <algorithm>

#include "loss/loss.hpp"
#include "loss/queries.hpp"

namespace featureboost {
namespace {

class PrefixSums {
 public:
  void reset(std::size_t size) { sums_.assign(size + 1, 0); }

  void add(std::size_t index, double value) {
    for (++index; index < sums_.size(); index += index & -index) sums_[index] += value;
  }

  [[nodiscard]] double before(std::size_t index) const {
    double sum = 0;
    for (; index > 0; index -= index & -index) sum += sums_[index];
    return sum;
  }

 private:
  std::vector<double> sums_;
};

enum class Partners { worse, better };

class PairHinge : public Loss {
 public:
  explicit PairHinge(const Labels& labels)
      : Loss(labels),
        queries_(require_queries(labels)),
        orders_(queries_.size()),
        grades_(labels.size()) {
    for (const Query& query : queries_) {
      for (std::size_t i = 1; i < query.rows.size(); ++i) {
        const std::uint32_t above = query.rows[i - 1];
        grades_[query.rows[i]] =
            grades_[above] + (labels.y[query.rows[i]] < labels.y[above] ? 1 : 0);
      }
    }
  }

  double total(Scores scores) override {
    sort(scores);
    std::vector<double> squares(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) squares[i] = scores[i] * scores[i];
    const std::vector<double> count =
        sum_over(Partners::worse, std::vector<double>(scores.size(), 1));
    const std::vector<double> first = sum_over(Partners::worse, scores);
    const std::vector<double> second = sum_over(Partners::worse, squares);
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double rest = 1 - scores[i];
      sum += labels().weights[i] * (rest * rest * count[i] + 2 * rest * first[i] + second[i]);
    }
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    sort(scores);
    const std::vector<double> ones(scores.size(), 1);
    const std::vector<double> worse = sum_over(Partners::worse, ones);
    const std::vector<double> better = sum_over(Partners::better, ones);
    for (std::size_t i = 0; i < scores.size(); ++i)
      result.hessian[i] = 2 * labels().weights[i] * (worse[i] + better[i]);
    // The loss is quadratic in the scores for as long as the same pairs count.
    curve(result, scores, result.gradient, 0, scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i)
      result.gradient[i] += 2 * labels().weights[i] * (better[i] - worse[i]);
  }

  void curve(const Derivatives& at, Scores direction, std::span<double> product, std::size_t first,
             std::size_t end) override {
    const std::vector<double> worse = sum_over(Partners::worse, direction);
    const std::vector<double> better = sum_over(Partners::better, direction);
    for (std::size_t i = first; i < end; ++i) {
      product[i] = at.hessian[i] * direction[i] - 2 * labels().weights[i] * (worse[i] + better[i]);
    }
  }

  std::vector<double> best_constants(Scores /*scores*/) override { return {0}; }

 private:
  void sort(Scores scores) {
    if (std::equal(scores.begin(), scores.end(), scores_.begin(), scores_.end())) return;
    scores_.assign(scores.begin(), scores.end());
    for (std::size_t q = 0; q < queries_.size(); ++q) {
      orders_[q] = take(queries_[q].rows, rank_by_score(queries_[q].rows, scores));
    }
  }

  // For each row, the weighted sum of the values of its partners on one side.
  std::vector<double> sum_over(Partners partners, Scores values) {
    const bool worse = partners == Partners::worse;
    const double sign = worse ? 1 : -1;
    std::vector<double> sums(values.size());
    for (std::size_t q = 0; q < queries_.size(); ++q) {
      const std::vector<std::uint32_t>& order = orders_[q];
      const std::uint32_t last_grade = grades_[queries_[q].rows.back()];
      const auto row_at = [&](std::size_t i) { return order[worse ? i : order.size() - 1 - i]; };
      const auto slot = [&](std::uint32_t row) {
        return worse ? last_grade - grades_[row] : grades_[row];
      };
      passed_.reset(last_grade + 1);
      for (std::size_t i = 0, next = 0; i < order.size(); ++i) {
        const std::uint32_t row = row_at(i);
        for (; next < order.size() && sign * (scores_[row] - scores_[row_at(next)]) < 1; ++next) {
          passed_.add(slot(row_at(next)), labels().weights[row_at(next)] * values[row_at(next)]);
        }
        sums[row] = passed_.before(slot(row));
      }
    }
    return sums;
  }

  std::vector<Query> queries_;
  std::vector<std::vector<std::uint32_t>> orders_;  // Each query's rows, highest score first.
  std::vector<std::uint32_t> grades_;               // How many labels in the group beat the row's.
  std::vector<double> scores_;                      // That the orders are for.
  PrefixSums passed_;
};

}  // namespace

std::unique_ptr<Loss> pair_hinge_loss(const Labels& labels) {
  return std::make_unique<PairHinge>(labels);
}

}  // namespace featureboost
