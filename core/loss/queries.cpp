#include "loss/queries.hpp"

#include <algorithm>
#include <utility>

namespace featureboost {

std::vector<Query> find_queries(const Labels& labels) {
  const double floor = std::min(0.0, *std::min_element(labels.y.begin(), labels.y.end()));
  std::vector<Query> queries;
  for (std::vector<std::uint32_t>& rows : labels.group_members()) {
    std::erase_if(rows, [&](std::uint32_t row) { return labels.weights[row] == 0; });
    rows = take(rows, descending(take(labels.y, rows)));
    if (rows.empty() || labels.y[rows.front()] == labels.y[rows.back()]) continue;
    std::vector<double> gains(rows.size());
    double best = 0;
    for (std::size_t rank = 0; rank < rows.size(); ++rank) {
      gains[rank] = labels.y[rows[rank]] - floor;
      best += gains[rank] * discount(rank);
    }
    for (double& gain : gains) gain /= best;
    queries.push_back({std::move(rows), std::move(gains)});
  }
  return queries;
}

std::vector<Query> require_queries(const Labels& labels) {
  std::vector<Query> queries = find_queries(labels);
  if (queries.empty()) {
    throw Error("bad-group",
                "No group has two rows with different targets, so there is no order to learn. "
                "Check the group and target columns.");
  }
  return queries;
}

Positions rank_by_score(Rows rows, std::span<const double> scores) {
  std::vector<double> own(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) own[i] = scores[rows[i]];
  return descending(own);
}

double ndcg(const Query& query, std::span<const double> scores) {
  const Positions order = rank_by_score(query.rows, scores);
  double sum = 0;
  for_each_tie(
      order.size(), [&](std::size_t rank) { return scores[query.rows[order[rank]]]; },
      [&](std::size_t first, std::size_t end) {
        double gains = 0;
        double discounts = 0;
        for (std::size_t rank = first; rank < end; ++rank) {
          gains += query.gains[order[rank]];
          discounts += discount(rank);
        }
        sum += gains * discounts / (end - first);
      });
  return sum;
}

}  // namespace featureboost
