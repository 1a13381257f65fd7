#include "fit/fit.hpp"

#include "explain/delivered.hpp"
#include "fit/judging.hpp"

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

void conclude(Work& work, const Request& request, Comparison& result) {
  const Problem& problem = request.prepared->problem;
  const Sample& holdout = request.prepared->holdout;
  Options plain = request.options;
  plain.boosts.clear();
  result.baseline = published(*request.baseline, problem, plain);
  result.boosted = published(*request.boosted, problem, request.options);
  result.holdout_rows = holdout.rows;

  judge_request(work, request, result.metrics, result.notes);
  if (request.boosts.empty()) return;
  const std::vector<double> delivered =
      delivered_boosts(problem, request.boosts, request.baseline->scores, request.boosted->scores);
  for (std::size_t k = 0; k < delivered.size(); ++k) {
    const NamedBoost& asked = request.options.boosts[k];
    result.effects.push_back({asked.feature, asked.level, asked.strength, delivered[k]});
  }
}

}  // namespace

std::shared_ptr<Model> fit(Work& work, Trainer& trainer, const Value& options) {
  const auto request = std::make_shared<Request>();
  auto result = std::make_shared<Model>();
  trainer.prepare(work, options, Purpose::fit, false, request);
  work.then([&work, request] { train_both(work, *request, request->options.refits_others()); });
  work.then([request, result] {
    *result = published(*request->boosted, request->prepared->problem, request->options);
  });
  return result;
}

std::shared_ptr<Comparison> compare(Work& work, Trainer& trainer, const Value& options) {
  const auto request = std::make_shared<Request>();
  auto result = std::make_shared<Comparison>();
  trainer.prepare(work, options, Purpose::compare, true, request);
  work.keep(result);
  work.then([&work, request] { train_both(work, *request); });
  work.then([&work, request, result] { conclude(work, *request, *result); });
  return result;
}

}  // namespace featureboost
