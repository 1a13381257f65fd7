#include "fit/trainer.hpp"

#include "base/wording.hpp"
#include "fit/learn.hpp"
#include "problem/split.hpp"

namespace featureboost {
namespace {

void hold_out(Prepared& prepared) {
  const Prepared::Key& key = prepared.key;
  Sample& sample = prepared.problem.target.sample;
  const std::vector<bool> held =
      key.data.order_by
          ? hold_last(sample, key.holdout,
                      prepared.problem.table->column(*key.data.order_by, "Cannot order rows by {}"))
          : hold_at_random(sample.labels, key.holdout, key.seed);
  prepared.holdout = sample.subset(held, true);
  sample = sample.subset(held, false);
  prepared.problem.target.has_many_values = false;
}

// Every class has a score for each row, and training keeps several arrays of them.
void check_scores(const Labels& labels, const std::string& target) {
  constexpr double most_scores = 25e6;
  if (1.0 * labels.size() * labels.outputs <= most_scores) return;
  throw Error(
      "too-large",
      fill("{} with {} classes need more than {} scores. Use fewer rows, or merge classes.",
           {count_text(labels.size(), "row"), count_text(labels.outputs), count_text(most_scores)}),
      target);
}

// Sets `result` to the kept model if it is the one wanted, and otherwise queues its training.
void train_or_recall(Work& work, Request& request, const Prepared::Recipe& recipe,
                     Prepared::Kept& kept, std::shared_ptr<const Trained>& result) {
  // A user's loss may have changed since the last call.
  if (kept.trained && kept.recipe == recipe && !request.options.custom_loss) {
    result = kept.trained;
    return;
  }
  kept.trained.reset();
  const Model* baseline = request.baseline ? &request.baseline->model : nullptr;
  const std::shared_ptr<Trained> trained =
      learn(work, *request.prepared, request.options, recipe.boosts, baseline);
  work.then([recipe, trained, &kept, &result] { kept = {recipe, result = trained}; });
}

}  // namespace

void Trainer::prepare(Work& work, const Value& given, Purpose purpose, bool splits,
                      const std::shared_ptr<Request>& request) {
  work.keep(request);
  Options& options = request->options = read_options(given, purpose);
  if (!raw_.column || raw_roles_ != options.data.roles) {
    raw_ = read_target(*table_, options.data.roles);
    raw_roles_ = options.data.roles;
  }
  tune_options(options, given, raw_);

  const Prepared::Key key{options.data, encoding_for(options), splits ? options.tuning.holdout : 0,
                          splits ? options.tuning.seed : 0};
  std::shared_ptr<Prepared>& last = last_[splits ? 1 : 0];
  if (last && last->key == key) {
    request->prepared = last;
  } else {
    last.reset();
    request->prepared = std::make_shared<Prepared>();
    Prepared& prepared = *request->prepared;
    prepared.key = key;
    prepared.problem = {table_.get(), encode_target(raw_, key.data.roles, key.encoding), {}};
    check_scores(prepared.problem.labels(), key.data.roles.target);
    if (splits) hold_out(prepared);
    choose_features(work, prepared.problem, key.data.roles, key.data.features);
  }
  work.then([&last, request] {
    last = request->prepared;
    request->boosts = find_boosts(last->problem, request->options.boosts);
  });
}

void train_baseline(Work& work, Request& request) {
  const Options& options = request.options;
  Prepared::Recipe recipe{options.model, options.tuning, options.monotone, {}};
  recipe.tuning.anchor = recipe.tuning.others = 0;
  train_or_recall(work, request, recipe, request.prepared->kept.baseline, request.baseline);
}

void train_boosted(Work& work, Request& request) {
  const Options& options = request.options;
  if (request.baseline && !any_strength(request.boosts)) {
    request.boosted = request.baseline;
    return;
  }
  train_or_recall(work, request, {options.model, options.tuning, options.monotone, request.boosts},
                  request.prepared->kept.boosted, request.boosted);
}

void train_both(Work& work, Request& request, bool wants_baseline) {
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

}  // namespace featureboost
