#include "fit/fit.hpp"

#include "explain/delivered.hpp"
#include "model/predict.hpp"

namespace featureboost {
namespace {

// The model with the record of how it was asked for.
Model published(const Trained& trained, const Problem& problem, const Options& options) {
  Model model = trained.model;
  model.options = write_options(options, problem);
  model.notes.insert(model.notes.begin(), problem.target.notes.begin(), problem.target.notes.end());
  model.notes.insert(model.notes.end(), options.notes.begin(), options.notes.end());
  return model;
}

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

struct Comparing : Request {
  std::vector<double> baseline_scores;
  std::vector<double> boosted_scores;
};

void score_holdout(Work& work, Comparing& request) {
  const Prepared& prepared = *request.prepared;
  const InputReader read = match_inputs(request.baseline->model.inputs, *prepared.problem.table);
  score_rows(work, request.baseline->model, read, prepared.holdout.rows, request.baseline_scores);
  score_rows(work, request.boosted->model, read, prepared.holdout.rows, request.boosted_scores);
}

void conclude(Work& work, const Comparing& request, Comparison& result) {
  const Problem& problem = request.prepared->problem;
  const Sample& holdout = request.prepared->holdout;
  Options plain = request.options;
  plain.boosts.clear();
  result.baseline = published(*request.baseline, problem, plain);
  result.boosted = published(*request.boosted, problem, request.options);
  result.holdout_rows = holdout.rows;

  const Judging judging{holdout.labels, result.boosted, request.baseline_scores,
                        request.boosted_scores, request.options.tuning.quantile};
  for (const MetricKind kind : metrics_for(request.options, holdout.labels)) {
    work.then([kind, judging, &result] { judge(kind, judging, result.metrics, result.notes); });
  }
  if (request.boosts.empty()) return;
  const std::vector<double> delivered =
      delivered_boosts(problem, request.boosts, request.baseline->scores, request.boosted->scores);
  for (std::size_t k = 0; k < delivered.size(); ++k) {
    const NamedBoost& asked = request.options.boosts[k];
    result.effects.push_back({asked.feature, asked.level, asked.strength, delivered[k]});
  }
}

// Queues the baseline if it is wanted, then the boosted model, sharing progress between them.
void train(Work& work, Request& request, bool wants_baseline) {
  const bool has_boosts = any_strength(request.boosts);
  if (wants_baseline || !has_boosts) {
    work.begin_phase(0, has_boosts ? 0.5 : 1);
    train_baseline(work, request);
  }
  work.then([&work, &request] {
    work.begin_phase(work.progress(), 1);
    train_boosted(work, request);
  });
}

}  // namespace

std::shared_ptr<Model> fit(Work& work, Trainer& trainer, const Value& options) {
  const auto request = std::make_shared<Request>();
  auto result = std::make_shared<Model>();
  trainer.prepare(work, options, Purpose::fit, false, request);
  work.then([&work, request] { train(work, *request, request->options.refits_others()); });
  work.then([request, result] {
    *result = published(*request->boosted, request->prepared->problem, request->options);
  });
  return result;
}

std::shared_ptr<Comparison> compare(Work& work, Trainer& trainer, const Value& options) {
  const auto request = std::make_shared<Comparing>();
  auto result = std::make_shared<Comparison>();
  trainer.prepare(work, options, Purpose::compare, true, request);
  work.keep(result);
  work.then([&work, request] { train(work, *request, true); });
  work.then([&work, request] { score_holdout(work, *request); });
  work.then([&work, request, result] { conclude(work, *request, *result); });
  return result;
}

}  // namespace featureboost
