// The pairwise logistic loss and LambdaRank. Both visit every pair.

#include <algorithm>
#include <cmath>

#include "base/wording.hpp"
#include "loss/exponentiate.hpp"
#include "loss/loss.hpp"
#include "loss/queries.hpp"

namespace featureboost {
namespace {

constexpr double most_pairs = 50e6;

class PairLog : public Loss {
 public:
  PairLog(const Labels& labels, bool by_ndcg)
      : Loss(labels), queries_(require_queries(labels)), by_ndcg_(by_ndcg) {
    double pairs = 0;
    double rows = 0;
    for (const Query& query : queries_) {
      for_each_better(query,
                      [&](std::size_t, std::size_t worse) { pairs += query.rows.size() - worse; });
      while (discounts_.size() < query.rows.size())
        discounts_.push_back(discount(discounts_.size()));
      rows += query.rows.size();
    }
    // A change in NDCG is a small number. Scaled by the mean size of a group it puts each row's
    // hessian near the other losses', which is what l2 and the least leaf weight are measured
    // against.
    for (double& each : discounts_) each *= rows / queries_.size();
    if (pairs > most_pairs) {
      throw Error(
          "too-large",
          fill(
              "The groups hold {} to order, and trees take at most {}. Use smaller groups, another "
              "loss, or the rank-svm model.",
              {count_text(pairs, "pair"), count_text(most_pairs)}));
    }
  }

  double total(Scores scores) override {
    double sum = 0;
    for (const Query& query : queries_) {
      for_each_pair(query, scores, [&](std::size_t better, std::size_t worse, double weight) {
        sum += weight * softplus(scores[query.rows[worse]] - scores[query.rows[better]]);
      });
    }
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    std::fill(result.gradient.begin(), result.gradient.end(), 0);
    std::fill(result.hessian.begin(), result.hessian.end(), 0);
    std::vector<double> odds;
    for (const Query& query : queries_) {
      // One exponential for each row serves all of its pairs.
      odds.clear();
      for (const std::uint32_t row : query.rows)
        odds.push_back(scores[row] - scores[query.rows[0]]);
      exponentiate(odds, 1, odds);
      for_each_pair(query, scores, [&](std::size_t better, std::size_t worse, double weight) {
        const double per_odds = 1 / (odds[better] + odds[worse]);
        const double pull = weight * odds[worse] * per_odds;
        const double curvature = pull * odds[better] * per_odds;
        result.gradient[query.rows[better]] -= pull;
        result.gradient[query.rows[worse]] += pull;
        result.hessian[query.rows[better]] += curvature;
        result.hessian[query.rows[worse]] += curvature;
      });
    }
  }

  std::vector<double> best_constants(Scores /*scores*/) override { return {0}; }

 private:
  // Calls visit(position, the first position with a lower label).
  void for_each_better(const Query& query, auto&& visit) const {
    const auto label = [&](std::size_t position) { return labels().y[query.rows[position]]; };
    for (std::size_t better = 0, worse = 0; better < query.rows.size(); ++better) {
      while (worse < query.rows.size() && label(worse) >= label(better)) ++worse;
      visit(better, worse);
    }
  }

  void for_each_pair(const Query& query, Scores scores, auto&& visit) {
    if (by_ndcg_) {
      const Positions order = rank_by_score(query.rows, scores);
      discount_of_.resize(order.size());
      for (std::size_t rank = 0; rank < order.size(); ++rank)
        discount_of_[order[rank]] = discounts_[rank];
    }
    for_each_better(query, [&](std::size_t better, std::size_t first_worse) {
      for (std::size_t worse = first_worse; worse < query.rows.size(); ++worse) {
        double weight = labels().weights[query.rows[better]] * labels().weights[query.rows[worse]];
        if (by_ndcg_) {
          weight *= (query.gains[better] - query.gains[worse]) *
                    std::abs(discount_of_[better] - discount_of_[worse]);
        }
        visit(better, worse, weight);
      }
    });
  }

  std::vector<Query> queries_;
  bool by_ndcg_;
  std::vector<double> discounts_;
  std::vector<double> discount_of_;
};

}  // namespace

std::unique_ptr<Loss> pair_log_loss(const Labels& labels, bool by_ndcg) {
  return std::make_unique<PairLog>(labels, by_ndcg);
}

}  // namespace featureboost
