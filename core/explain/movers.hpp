// Who gains and who loses from a boost.

#pragma once

#include <optional>
#include <vector>

#include "explain/study.hpp"

namespace featureboost {

struct ScoredRow {
  std::uint32_t row = 0;  // Of the table.
  Pair<double> score;
  Pair<double> response;
  std::optional<Pair<double>> rank;  // In its group, from 1, where the models rank.
};

struct MovedQuery {
  std::uint32_t row = 0;  // One of its rows.
  std::size_t rows = 0;
  std::size_t moved = 0;
  std::optional<Pair<double>> ndcg;
};

// Held-out rows, by change of rank where the models rank, and otherwise by change of response.
struct Movers {
  std::vector<ScoredRow> winners;
  std::vector<ScoredRow> losers;
  std::size_t rose = 0;
  std::size_t fell = 0;
  std::vector<MovedQuery> queries;
};

[[nodiscard]] Movers movers(const Study& study);

// The group of a held-out or training row, in the baseline's order. Throws Error for any other row.
[[nodiscard]] std::vector<ScoredRow> query_order(const Study& study, std::uint32_t row);

}  // namespace featureboost
