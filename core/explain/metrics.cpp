#include "explain/metrics.hpp"

#include <array>
#include <cmath>

#include "base/wording.hpp"
#include "explain/estimates.hpp"

namespace featureboost {
namespace {

struct MetricInfo {
  const char* name;
  const char* label;
  bool higher_is_better;
};

constexpr std::array<MetricInfo, 9> metric_table{{
    {"rmse", "RMSE", false},
    {"mae", "MAE", false},
    {"r2", "R²", true},
    {"pinball", "Pinball loss", false},
    {"deviance", "Poisson deviance", false},
    {"logLoss", "Log loss", false},
    {"auc", "AUC", true},
    {"accuracy", "Accuracy", true},
    {"ndcg", "NDCG", true},
}};

// The 0.975 quantile of Student's t. From 3 degrees of freedom, its series in 1 / degrees is within
// 1%.
double t_quantile(double degrees) {
  if (degrees < 3) return degrees < 2 ? 12.706 : 4.303;
  return 1.959964 + (2.372272 + (2.822499 + 2.555850 / degrees) / degrees) / degrees;
}

double margin_of_error(const Estimate& baseline, const Estimate& boosted) {
  const std::size_t units = baseline.influence.size();
  if (units < 2) return INFINITY;
  double variance = 0;
  for (std::size_t unit = 0; unit < units; ++unit) {
    const double shift = boosted.influence[unit] - baseline.influence[unit];
    variance += shift * shift;
  }
  // A few units can all change alike by chance, which leaves no spread to measure.
  const double change = std::abs(boosted.value - baseline.value);
  if (units < 30 && std::sqrt(variance) < 1e-9 * change) return INFINITY;
  return t_quantile(units - 1) * std::sqrt(variance * units / (units - 1));
}

}  // namespace

void judge(MetricKind kind, const Judging& judging, std::vector<Metric>& metrics,
           std::vector<Note>& notes) {
  const auto& [name, label, higher_is_better] = metric_table[static_cast<std::size_t>(kind)];
  const Estimator estimate(kind, judging);
  const std::optional<Estimate> baseline = estimate(judging.scores.baseline);
  const std::optional<Estimate> boosted = estimate(judging.scores.boosted);
  if (!baseline || !boosted) {
    notes.push_back(
        {"no-metric", fill("There is no {}: the held-out rows{} all have the same target.",
                           {label, kind == MetricKind::ndcg ? " of each group" : ""})});
    return;
  }
  const double change = boosted->value - baseline->value;
  const double margin = margin_of_error(*baseline, *boosted);
  metrics.push_back({name, label, higher_is_better, baseline->value, boosted->value,
                     change - margin, change + margin});
  if (kind != MetricKind::ndcg) return;
  const std::size_t unordered = judging.labels.group_members().size() - baseline->influence.size();
  if (unordered > 0) {
    notes.push_back(
        {"unordered-groups", fill("NDCG leaves out {} in which every row has the same target.",
                                  {count_text(unordered, "held-out group")})});
  }
}

}  // namespace featureboost
