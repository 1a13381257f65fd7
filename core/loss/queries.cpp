#include "loss/queries.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace featureboost {
namespace {

// Highest key first, then lowest item.
void sort_descending(std::vector<std::uint32_t>& items, auto key) {
  std::sort(items.begin(), items.end(), [&](std::uint32_t a, std::uint32_t b) {
    return key(a) != key(b) ? key(a) > key(b) : a < b;
  });
}

}  // namespace

std::vector<Query> find_queries(const Labels& labels) {
  const double floor = std::min(0.0, *std::min_element(labels.y.begin(), labels.y.end()));
  std::vector<Query> queries;
  for (std::vector<std::uint32_t>& rows : labels.group_members()) {
    std::erase_if(rows, [&](std::uint32_t row) { return labels.weights[row] == 0; });
    sort_descending(rows, [&](std::uint32_t row) { return labels.y[row]; });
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

void rank_by_score(const Query& query, std::span<const double> scores,
                   std::vector<std::uint32_t>& order) {
  order.resize(query.rows.size());
  std::iota(order.begin(), order.end(), 0);
  sort_descending(order, [&](std::uint32_t position) { return scores[query.rows[position]]; });
}

}  // namespace featureboost
