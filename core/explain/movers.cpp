#include "explain/movers.hpp"

#include <algorithm>
#include <cmath>

#include "loss/queries.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_movers = 50;
constexpr std::size_t most_queries = 200;
constexpr std::size_t most_query_rows = 200;

using ScoresOf = std::vector<double> Trained::*;

std::vector<ScoredRow> scored_rows(const Study& study, const Sample& sample, ScoresOf scores_of) {
  std::vector<ScoredRow> rows(sample.rows.size());
  for (std::size_t side = 0; side < 2; ++side) {
    const std::vector<double> scores = study.own_scores(study.trained[side]->*scores_of);
    const std::vector<double> responses = study.own_responses(study.trained[side]->*scores_of);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i].row = sample.rows[i];
      rows[i].score[side] = scores[i];
      rows[i].response[side] = responses[i];
    }
    if (!study.ranks) continue;
    for (const Positions& members : sample.labels.group_members()) {
      double rank = 0;
      for (const std::uint32_t position : rank_by_score(members, scores)) {
        std::optional<Pair<double>>& ranks = rows[members[position]].rank;
        (ranks ? *ranks : ranks.emplace())[side] = ++rank;
      }
    }
  }
  return rows;
}

double rise_of(const ScoredRow& row) {
  if (row.rank) return row.rank->baseline - row.rank->boosted;
  return row.response.boosted - row.response.baseline;
}

std::vector<MovedQuery> moved_queries(const Study& study, const std::vector<double>& rises) {
  const Labels& labels = study.holdout.labels;
  const std::vector<Query> ordered = find_queries(labels);  // Some of the groups, in their order.
  auto next = ordered.begin();
  std::vector<MovedQuery> queries;
  std::vector<double> changes;
  for (const Positions& members : labels.group_members()) {
    MovedQuery query{study.holdout.rows[members[0]], members.size(), 0, {}};
    for (const std::uint32_t member : members) query.moved += rises[member] != 0 ? 1 : 0;
    if (next != ordered.end() &&
        std::binary_search(members.begin(), members.end(), next->rows[0])) {
      query.ndcg = {ndcg(*next, study.trained.baseline->held_scores),
                    ndcg(*next, study.trained.boosted->held_scores)};
      ++next;
    }
    changes.push_back(query.ndcg ? std::abs(query.ndcg->boosted - query.ndcg->baseline) : -1);
    queries.push_back(query);
  }
  Positions order = descending(changes);
  order.resize(std::min(order.size(), most_queries));
  return take(queries, order);
}

}  // namespace

Movers movers(const Study& study) {
  const std::vector<ScoredRow> rows = scored_rows(study, study.holdout, &Trained::held_scores);
  std::vector<double> rises(rows.size());
  std::transform(rows.begin(), rows.end(), rises.begin(), rise_of);
  const Positions order = descending(rises);
  Movers result;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::uint32_t high = order[i];
    const std::uint32_t low = order[order.size() - 1 - i];
    if (rises[high] > 0 && ++result.rose <= most_movers) result.winners.push_back(rows[high]);
    if (rises[low] < 0 && ++result.fell <= most_movers) result.losers.push_back(rows[low]);
  }
  if (study.ranks) result.queries = moved_queries(study, rises);
  return result;
}

std::vector<ScoredRow> query_order(const Study& study, std::uint32_t row) {
  const bool is_held =
      std::binary_search(study.holdout.rows.begin(), study.holdout.rows.end(), row);
  const Sample& sample = is_held ? study.holdout : study.problem.target.sample;
  const ScoresOf scores_of = is_held ? &Trained::held_scores : &Trained::scores;
  for (const Positions& members : sample.labels.group_members()) {
    const Positions rows = take(sample.rows, members);
    if (!std::binary_search(rows.begin(), rows.end(), row)) continue;
    Positions order = take(members, rank_by_score(members, study.trained.baseline->*scores_of));
    order.resize(std::min(order.size(), most_query_rows));
    return take(scored_rows(study, sample, scores_of), order);
  }
  throw Error("bad-argument",
              "That row was left out for having no target, group or weight. Choose another.");
}

}  // namespace featureboost
