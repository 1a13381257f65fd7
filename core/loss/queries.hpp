// Groups as ranking sees them, and the parts of NDCG.
//
// A row's gain is its label, raised where needed so that none is negative. DCG sums gain / log2(1 +
// rank) over a whole group, and NDCG divides that by the DCG of the best order.

#pragma once

#include <cmath>
#include <vector>

#include "base/order.hpp"
#include "problem/sample.hpp"

namespace featureboost {

struct Query {
  std::vector<std::uint32_t> rows;  // Best label first.
  std::vector<double> gains;        // Of those rows, over the DCG of this order.
};

// The groups whose labels are not all equal. Rows of weight 0 are passed over.
[[nodiscard]] std::vector<Query> find_queries(const Labels& labels);

// As find_queries, but throws Error if there is none.
[[nodiscard]] std::vector<Query> require_queries(const Labels& labels);

// Positions among the rows, highest score first. Ties keep their order.
[[nodiscard]] Positions rank_by_score(Rows rows, std::span<const double> scores);

// Rows with equal scores share their ranks' discounts.
[[nodiscard]] double ndcg(const Query& query, std::span<const double> scores);

// Counted from 0.
[[nodiscard]] inline double discount(std::size_t rank) { return M_LN2 / std::log(rank + 2.0); }

}  // namespace featureboost
