#include "fit/judging.hpp"

namespace featureboost {
namespace {

std::vector<MetricKind> metrics_for(const Options& options, const Labels& labels) {
  using M = MetricKind;
  if (options.ranks()) return {M::ndcg};
  switch (options.loss()) {
    case LossKind::absolute:
      return {M::mae, M::rmse, M::r2};
    case LossKind::quantile:
      return {M::pinball, M::mae, M::rmse, M::r2};
    case LossKind::poisson:
      return {M::deviance, M::rmse, M::mae, M::r2};
    case LossKind::hinge:
    case LossKind::squared_hinge:
      return {M::auc, M::accuracy};
    case LossKind::logistic:
    case LossKind::exponential:
      if (labels.outputs > 1) return {M::log_loss, M::accuracy};
      return {M::log_loss, M::auc, M::accuracy};
    default:
      return {M::rmse, M::mae, M::r2};
  }
}

}  // namespace

Study study_of(const Request& request) {
  const Prepared& prepared = *request.prepared;
  const Labels& labels = prepared.problem.labels();
  return {prepared.problem,
          prepared.holdout,
          {request.baseline.get(), request.boosted.get()},
          metrics_for(request.options, labels),
          request.options.tuning.quantile,
          request.options.ranks(),
          labels.boosted_output};
}

void judge_request(Work& work, const Request& request, std::vector<Metric>& metrics,
                   std::vector<Note>& notes) {
  const Study study = study_of(request);
  work.each(study.metrics.size(), [study, &metrics, &notes](std::size_t index) {
    judge(study.metrics[index], study.judging(), metrics, notes);
  });
}

}  // namespace featureboost
