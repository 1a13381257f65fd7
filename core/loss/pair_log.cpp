// The pairwise logistic loss and LambdaRank. Both visit every pair.

#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"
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
    for (const Query& query : queries_) {
      const std::size_t first = rows_.size();
      const auto label = [&](std::size_t position) { return labels.y[query.rows[position]]; };
      for (std::size_t better = 0, worse = 0; better < query.rows.size(); ++better) {
        while (worse < query.rows.size() && label(worse) >= label(better)) ++worse;
        pairs += query.rows.size() - worse;
        rows_.push_back(query.rows[better]);
        ranked_.push_back({labels.weights[rows_.back()], query.gains[better], 0, first + worse,
                           first + query.rows.size()});
      }
      while (discounts_.size() < query.rows.size())
        discounts_.push_back(discount(discounts_.size()));
    }
    // A change in NDCG is a small number. Scaled by the mean size of a group it puts each row's
    // hessian near the other losses', which is what l2 and the least leaf weight are measured
    // against.
    for (double& each : discounts_) each *= 1.0 * rows_.size() / queries_.size();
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
    for_each_pair(
        scores,
        [&](std::size_t better, std::size_t worse, double weight) {
          sum += weight * softplus(scores[rows_[worse]] - scores[rows_[better]]);
        },
        [](std::size_t) {});
    return sum;
  }

  void derive(Scores scores, Derivatives& result) override {
    // One exponential for each row serves all of its pairs.
    odds_.resize(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i)
      odds_[i] = scores[rows_[i]] - scores[rows_[ranked_[i].end - 1]];
    exponentiate(odds_, 1, odds_);
    sums_.assign(rows_.size(), Double2{});
    std::fill(result.gradient.begin(), result.gradient.end(), 0);
    std::fill(result.hessian.begin(), result.hessian.end(), 0);
    const double* odds = odds_.data();
    Double2* sums = sums_.data();
    Double2 own{};
    for_each_pair(
        scores,
        [&](std::size_t better, std::size_t worse, double weight) {
          const double per_odds = 1 / (odds[better] + odds[worse]);
          const double pull = weight * odds[worse] * per_odds;
          const Double2 both{pull, pull * odds[better] * per_odds};
          sums[worse] += both;
          own += both;
        },
        [&](std::size_t better) {
          result.gradient[rows_[better]] = sums[better][0] - own[0];
          result.hessian[rows_[better]] = sums[better][1] + own[1];
          own = Double2{};
        });
  }

  std::vector<double> best_constants(Scores /*scores*/) override { return {0}; }

 private:
  // A row in the list of all queries' rows.
  struct Ranked {
    double weight;
    double gain;
    double discount;          // At its rank by score.
    std::size_t first_worse;  // The places of its query's rows with lower labels.
    std::size_t end;
  };

  void rank(Scores scores) {
    Ranked* own = ranked_.data();
    for (const Query& query : queries_) {
      const Positions order = rank_by_score(query.rows, scores);
      for (std::size_t place = 0; place < order.size(); ++place)
        own[order[place]].discount = discounts_[place];
      own += order.size();
    }
  }

  // Calls visit(better, worse, weight), and finish(row) once a row has been in all of its pairs.
  void for_each_pair(Scores scores, auto&& visit, auto&& finish) {
    const bool by_ndcg = by_ndcg_;
    if (by_ndcg) rank(scores);
    const std::span<const Ranked> ranked = ranked_;
    for (std::size_t better = 0; better < ranked.size(); ++better) {
      const Ranked own = ranked[better];
      for (std::size_t worse = own.first_worse; worse < own.end; ++worse) {
        const Ranked& other = ranked[worse];
        double weight = own.weight * other.weight;
        if (by_ndcg) weight *= (own.gain - other.gain) * std::abs(own.discount - other.discount);
        visit(better, worse, weight);
      }
      finish(better);
    }
  }

  std::vector<Query> queries_;
  bool by_ndcg_;
  std::vector<double> discounts_;
  Positions rows_;
  std::vector<Ranked> ranked_;
  std::vector<double> odds_;
  std::vector<Double2> sums_;  // Of gradients and hessians, from pairs where the row is the worse.
};

}  // namespace

std::unique_ptr<Loss> pair_log_loss(const Labels& labels, bool by_ndcg) {
  return std::make_unique<PairLog>(labels, by_ndcg);
}

}  // namespace featureboost
