#include "fit/describe.hpp"

#include "fit/learn.hpp"

namespace featureboost {
namespace {

std::vector<LeverSummary> list_levers(const Problem& problem) {
  std::vector<LeverSummary> levers;
  for (const Feature& feature : problem.features) {
    const Profile& profile = feature.profile;
    if (!profile.varies) continue;
    if (!feature.column->has_levels()) {
      levers.push_back({feature.name(),
                        {},
                        profile.number.mean,
                        profile.number.deviation,
                        profile.number.correlation});
    }
    for (std::size_t level = 0; level < profile.levels.size(); ++level) {
      const Moments& moments = profile.levels[level];
      if (moments.mean > 0)
        levers.push_back({feature.name(), feature.column->levels()[level], moments.mean, 1,
                          moments.correlation});
    }
  }
  return levers;
}

std::vector<std::string> loss_choices(const Options& options) {
  std::vector<std::string> names;
  for (const LossKind loss : losses_of(options.model)) {
    if (loss == options.loss() || suits(loss, options)) names.emplace_back(name_of(loss));
  }
  return names;
}

std::vector<ControlSummary> list_controls(const Options& options) {
  std::vector<ControlSummary> summaries;
  for (const Control& control : controls()) {
    if (!control.applies(options)) continue;
    ControlSummary summary{control.name, control.label, control.description, control.kind};
    if (control.kind != ControlKind::choice) {
      summary.min = control.min;
      summary.max = control.max;
    } else if (control.field == &Tuning::loss) {
      if (summary.choices.emplace(loss_choices(options)).size() == 1) continue;
    } else {
      summary.choices.emplace(control.choices.begin(), control.choices.end());
    }
    summaries.push_back(summary);
  }
  return summaries;
}

void summarise(const Options& options, const Problem& problem, Setup& setup) {
  const Labels& labels = problem.labels();
  const Encoding encoding = encoding_for(options);
  const bool has_classes = encoding == Encoding::classes || encoding == Encoding::positive_or_rest;
  setup.task = options.ranks()      ? "ranking"
               : !has_classes       ? "regression"
               : labels.outputs > 1 ? "multiclass"
                                    : "binary";
  setup.options = write_options(options, problem);
  setup.row_count = problem.row_count();
  if (!problem.target.classes.empty()) {
    setup.classes = problem.target.classes;
    setup.positive = problem.target.positive_class();
  }
  setup.score_scale = score_scale(options, problem);
  setup.levers = list_levers(problem);
  setup.models = models_that_suit(options);
  setup.controls = list_controls(options);
  setup.notes = problem.target.notes;
  setup.notes.insert(setup.notes.end(), options.notes.begin(), options.notes.end());
}

}  // namespace

double score_scale(const Options& options, const Problem& problem) {
  if (encoding_for(options) != Encoding::number || options.ranks()) return 1;
  return problem.target_deviation > 0 ? problem.target_deviation : 1;
}

std::shared_ptr<Setup> describe(Work& work, Trainer& trainer, const Value& options) {
  const auto request = std::make_shared<Request>();
  auto setup = std::make_shared<Setup>();
  trainer.prepare(work, options, Purpose::compare, false, request);
  work.then([request, setup] { summarise(request->options, request->prepared->problem, *setup); });
  return setup;
}

}  // namespace featureboost
