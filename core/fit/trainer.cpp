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

}  // namespace

void Trainer::prepare(Work& work, const Value& given, Purpose purpose, bool splits,
                      const std::shared_ptr<Request>& request) {
  work.keep(request);
  Options& options = request->options = read_options(given, purpose);
  const RawTarget raw = read_target(*table_, options.data.roles);
  tune_options(options, given, raw);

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
    prepared.problem = {table_.get(), encode_target(raw, key.data.roles, key.encoding), {}};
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
  Tuning tuning = options.tuning;
  tuning.anchor = tuning.others = 0;
  std::optional<Prepared::Baseline>& kept = request.prepared->baseline;
  // A user's loss may have changed since the last call.
  if (kept && kept->model == options.model && kept->tuning == tuning &&
      kept->monotone == options.monotone && !options.custom_loss) {
    request.baseline = kept->trained;
    return;
  }
  const std::shared_ptr<Trained> trained = learn(work, *request.prepared, options, {}, nullptr);
  work.then([&request, &kept, tuning, trained] {
    request.baseline = trained;
    kept = {request.options.model, tuning, request.options.monotone, trained};
  });
}

void train_boosted(Work& work, Request& request) {
  const Model* baseline = request.baseline ? &request.baseline->model : nullptr;
  request.boosted = baseline && !any_strength(request.boosts)
                        ? request.baseline
                        : learn(work, *request.prepared, request.options, request.boosts, baseline);
}

}  // namespace featureboost
