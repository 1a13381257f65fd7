#include "explain/estimates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/order.hpp"
#include "loss/exponentiate.hpp"
#include "loss/queries.hpp"
#include "loss/softmax.hpp"
#include "model/predict.hpp"

namespace featureboost {
namespace {

Estimate mean_of(const std::vector<double>& weights,
                 const std::function<double(std::size_t)>& term) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Estimate mean{0, std::vector<double>(weights.size())};
  for (std::size_t i = 0; i < weights.size(); ++i)
    mean.value += weights[i] * (mean.influence[i] = term(i));
  mean.value /= total;
  for (std::size_t i = 0; i < weights.size(); ++i)
    mean.influence[i] = weights[i] / total * (mean.influence[i] - mean.value);
  return mean;
}

Estimate root_of(Estimate estimate) {
  estimate.value = std::sqrt(estimate.value);
  for (double& influence : estimate.influence)
    influence = estimate.value > 0 ? influence / (2 * estimate.value) : 0;
  return estimate;
}

std::optional<Estimate> r_squared(const Labels& labels, Estimate error) {
  const auto [low, high] = std::minmax_element(labels.y.begin(), labels.y.end());
  if (*low == *high) return std::nullopt;
  const double mean = mean_of(labels.weights, [&](std::size_t i) { return labels.y[i]; }).value;
  const Estimate spread = mean_of(
      labels.weights, [&](std::size_t i) { return (labels.y[i] - mean) * (labels.y[i] - mean); });
  if (spread.value == 0) return std::nullopt;
  const double ratio = error.value / spread.value;
  for (std::size_t i = 0; i < labels.size(); ++i)
    error.influence[i] = (ratio * spread.influence[i] - error.influence[i]) / spread.value;
  error.value = 1 - ratio;
  return error;
}

std::optional<Estimate> area_under_curve(const Labels& labels, Scores scores) {
  std::array<double, 2> totals{};
  const auto class_of = [&](std::size_t row) { return static_cast<std::size_t>(labels.y[row]); };
  for (std::size_t i = 0; i < labels.size(); ++i) totals[class_of(i)] += labels.weights[i];
  if (totals[0] == 0 || totals[1] == 0) return std::nullopt;
  const Positions order = ascending(scores);

  // First, the share of the other class that each row is rightly ordered against.
  Estimate area{0, std::vector<double>(labels.size())};
  const auto share_of = [&](std::size_t row) {
    return labels.weights[row] / totals[class_of(row)];
  };
  std::array<double, 2> passed{};
  for_each_tie(
      order.size(), [&](std::size_t i) { return scores[order[i]]; },
      [&](std::size_t first, std::size_t end) {
        const std::array<double, 2> before = passed;
        for (std::size_t i = first; i < end; ++i) passed[class_of(order[i])] += share_of(order[i]);
        for (std::size_t i = first; i < end; ++i) {
          area.influence[order[i]] = class_of(order[i]) == 1 ? (before[0] + passed[0]) / 2
                                                             : 1 - (before[1] + passed[1]) / 2;
        }
      });
  for (std::size_t i = 0; i < labels.size(); ++i)
    area.value += labels.y[i] * share_of(i) * area.influence[i];
  for (std::size_t i = 0; i < labels.size(); ++i)
    area.influence[i] = share_of(i) * (area.influence[i] - area.value);
  return area;
}

std::optional<Estimate> mean_ndcg(const std::vector<Query>& queries, Scores scores) {
  if (queries.empty()) return std::nullopt;
  return mean_of(std::vector<double>(queries.size(), 1),
                 [&](std::size_t index) { return ndcg(queries[index], scores); });
}

std::size_t predicted_class(const Labels& labels, Scores scores, std::size_t row) {
  if (labels.outputs == 1) return scores[row] > 0 ? 1 : 0;
  std::size_t best = 0;
  for (std::size_t k = 1; k < labels.outputs; ++k) {
    if (scores[k * labels.size() + row] > scores[best * labels.size() + row]) best = k;
  }
  return best;
}

std::optional<Estimate> estimate_by_row(MetricKind kind, const Judging& judging, Scores scores) {
  const Labels& labels = judging.labels;
  const std::vector<double>& y = labels.y;
  std::vector<double> responses(scores.begin(), scores.end());
  scores_to_responses(judging.model, responses);
  const auto mean = [&](const std::function<double(std::size_t)>& term) {
    return mean_of(labels.weights, term);
  };
  const auto residual = [&](std::size_t i) { return y[i] - responses[i]; };
  const auto squared = [&](std::size_t i) { return residual(i) * residual(i); };
  switch (kind) {
    case MetricKind::rmse:
      return root_of(mean(squared));
    case MetricKind::r2:
      return r_squared(labels, mean(squared));
    case MetricKind::mae:
      return mean([&](std::size_t i) { return std::abs(residual(i)); });
    case MetricKind::pinball:
      return mean(
          [&](std::size_t i) { return residual(i) * (judging.quantile - (residual(i) < 0)); });
    case MetricKind::deviance:
      return mean([&](std::size_t i) {
        return 2 * ((y[i] > 0 ? y[i] * (std::log(y[i]) - scores[i]) : 0) - residual(i));
      });
    case MetricKind::log_loss:
      return mean(
          [&, slope = judging.model.response == Response::doubled_sigmoid ? 2 : 1](std::size_t i) {
            return labels.outputs > 1 ? cross_entropy(scores, labels.outputs, i, y[i])
                                      : softplus((1 - 2 * y[i]) * slope * scores[i]);
          });
    case MetricKind::accuracy:
      return mean([&](std::size_t i) { return predicted_class(labels, scores, i) == y[i]; });
    default:
      return area_under_curve(labels, scores);
  }
}

}  // namespace

Estimator::Estimator(MetricKind kind, const Judging& judging) : kind_(kind), judging_(judging) {
  if (kind == MetricKind::ndcg) {
    queries_ = find_queries(judging.labels);
  } else if (!judging.labels.groups.empty()) {
    groups_ = judging.labels.group_members();
  }
}

std::optional<Estimate> Estimator::operator()(Scores scores) const {
  if (kind_ == MetricKind::ndcg) return mean_ndcg(queries_, scores);
  std::optional<Estimate> result = estimate_by_row(kind_, judging_, scores);
  if (!result || groups_.empty()) return result;
  std::vector<double> by_group;
  for (const Positions& members : groups_) {
    by_group.push_back(0);
    for (const std::uint32_t row : members) by_group.back() += result->influence[row];
  }
  return Estimate{result->value, by_group};
}

}  // namespace featureboost
