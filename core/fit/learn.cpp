#include "fit/learn.hpp"

#include <algorithm>

#include "base/wording.hpp"
#include "model/predict.hpp"

namespace featureboost {
namespace {

std::unique_ptr<Loss> tree_loss(const Options& options, const Labels& labels) {
  const Tuning& tuning = options.tuning;
  switch (options.loss()) {
    case LossKind::squared:
      return squared_loss(labels);
    case LossKind::absolute:
      return quantile_loss(labels, 0.5, 2);
    case LossKind::huber:
      return huber_loss(labels,
                        tuning.huber_delta > 0 ? std::optional(tuning.huber_delta) : std::nullopt);
    case LossKind::quantile:
      return quantile_loss(labels, tuning.quantile);
    case LossKind::poisson:
      return poisson_loss(labels);
    case LossKind::logistic:
      return log_loss(labels);
    case LossKind::exponential:
      return exponential_loss(labels, options.model == ModelKind::adaboost);
    case LossKind::hinge:
      return hinge_loss(labels);
    case LossKind::squared_hinge:
      return squared_hinge_loss(labels);
    case LossKind::pairwise:
      return pair_log_loss(labels, false);
    case LossKind::lambdarank:
      return pair_log_loss(labels, true);
    case LossKind::custom:
      break;
  }
  return custom_loss(labels, options.custom_loss);
}

LinearLoss linear_loss(const Options& options) {
  switch (options.model) {
    case ModelKind::least_squares:
      return LinearLoss::squared;
    case ModelKind::logistic:
      return LinearLoss::logistic;
    case ModelKind::rank_svm:
      return LinearLoss::pair_hinge;
    default:
      return options.loss() == LossKind::hinge ? LinearLoss::hinge : LinearLoss::squared_hinge;
  }
}

std::uint8_t own_bin(const Problem& problem, const BinnedFeature& bins, std::size_t feature,
                     std::size_t level) {
  const auto found = std::find(bins.levels.begin() + 1, bins.levels.end(), level);
  if (found != bins.levels.end()) return found - bins.levels.begin();
  const Column& column = *problem.features[feature].column;
  throw Error("bad-boost",
              fill("Cannot boost level {} of {}: trees tell apart only the 254 commonest levels. "
                   "Give it a column of its "
                   "own, or use a linear model.",
                   {quote(column.level(level)), quote(column.name())}),
              column.name());
}

void learn_trees(Work& work, Prepared& prepared, const Options& options,
                 const std::vector<Boost>& boosts, Trained& result) {
  const std::shared_ptr<Bins> bins = prepared.bins ? prepared.bins : std::make_shared<Bins>();
  if (!prepared.bins) bin_features(work, prepared.problem, *bins);
  work.then([&work, &prepared, &options, &result, boosts, bins] {
    prepared.bins = bins;
    fit_trees(work, prepared.problem, *bins,
              starting_scores(prepared.problem, boosts, options.anchor()),
              tree_options(prepared, options, boosts), result);
  });
  work.keep(bins);
}

void learn_linear(Work& work, Prepared& prepared, const Options& options,
                  const std::vector<Boost>& boosts, const Model* baseline, Trained& result) {
  const Problem& problem = prepared.problem;
  const LinearOptions linear{
      linear_loss(options), options.tuning.l2, options.monotone,       boosts,
      options.anchor(),     baseline,          options.refits_others()};
  const bool is_kept = prepared.design && serves(*prepared.design, linear.loss);
  const std::shared_ptr<Design> design =
      is_kept ? prepared.design : queue_design(work, problem, linear.loss);
  work.then([&work, &prepared, &result, linear, design] {
    prepared.design = design;
    fit_linear(work, prepared.problem, *design, linear, result.model);
  });
  work.keep(design);
}

// Adds the constant that brings the mean response on the training rows back to the labels' mean.
// That is the best constant under the likelihood that goes with the response.
void anchor_rate(const Labels& labels, Trained& trained) {
  const Response response = trained.model.response;
  const double slope = response == Response::doubled_sigmoid ? 2 : 1;
  std::vector<double> natural = trained.scores;
  for (double& score : natural) score *= slope;
  const auto likelihood =
      response == Response::exponential ? poisson_loss(labels) : log_loss(labels);
  const double shift = likelihood->best_shift(natural, labels.boosted_output) / slope;
  trained.model.intercepts[labels.boosted_output] += shift;
  for (std::size_t row = 0; row < labels.size(); ++row)
    trained.scores[labels.boosted_output * labels.size() + row] += shift;
}

Model untrained_model(const Problem& problem, const Options& options) {
  Model model;
  model.kind = options.model;
  model.response = response_for(options, problem.labels());
  model.inputs.reserve(problem.features.size());
  for (const Feature& feature : problem.features) {
    const Column& column = *feature.column;
    model.inputs.push_back(
        {column.name(), column.type(), std::nullopt, feature.profile.has_missing});
    if (column.has_levels()) model.inputs.back().levels = column.levels();
  }
  if (!problem.target.classes.empty()) {
    model.classes = problem.target.classes;
    model.positive = problem.target.positive_class();
  }
  return model;
}

}  // namespace

TreeOptions tree_options(const Prepared& prepared, const Options& options,
                         std::span<const Boost> boosts) {
  std::vector<BoostedBin> boosted_bins;
  for (const auto& [feature, level, strength] : boosts) {
    if (!level) continue;
    const std::uint8_t bin = own_bin(prepared.problem, (*prepared.bins)[feature], feature, *level);
    if (strength != 0) boosted_bins.push_back({feature, bin});
  }
  const Tuning& tuning = options.tuning;
  return {.make_loss = [&options](const Labels& labels) { return tree_loss(options, labels); },
          .votes = options.model == ModelKind::adaboost,
          .one_feature_per_tree = options.model == ModelKind::additive,
          .uses_hessian = options.uses_hessian(),
          .rounds = static_cast<int>(tuning.rounds),
          .depth = static_cast<int>(tuning.depth),
          .learning_rate = tuning.learning_rate,
          .l2 = tuning.l2,
          .min_leaf_weight = tuning.min_leaf_weight,
          .max_step = tuning.max_step > 0 ? tuning.max_step : INFINITY,
          .subsample = tuning.subsample,
          .patience = static_cast<int>(tuning.early_stopping),
          .monotone = options.monotone,
          .seed = static_cast<std::uint32_t>(tuning.seed),
          .boosted_bins = boosted_bins};
}

Encoding encoding_for(const Options& options) {
  if (options.ranks()) return Encoding::number;
  switch (options.loss()) {
    case LossKind::poisson:
      return Encoding::count;
    case LossKind::logistic:
      return Encoding::classes;
    case LossKind::exponential:
    case LossKind::hinge:
    case LossKind::squared_hinge:
      return Encoding::positive_or_rest;
    default:
      return Encoding::number;
  }
}

Response response_for(const Options& options, const Labels& labels) {
  switch (options.loss()) {
    case LossKind::poisson:
      return Response::exponential;
    case LossKind::logistic:
      return labels.outputs > 1 ? Response::softmax : Response::sigmoid;
    case LossKind::exponential:
      return Response::doubled_sigmoid;
    default:
      return Response::score;
  }
}

std::shared_ptr<Trained> learn(Work& work, Prepared& prepared, const Options& options,
                               const std::vector<Boost>& boosts, const Model* baseline) {
  auto result = std::make_shared<Trained>(Trained{untrained_model(prepared.problem, options), {}});
  const auto score = [&work, &prepared, &model = result->model](const Sample& sample,
                                                                std::vector<double>& scores) {
    work.then([&work, &prepared, &model, &sample, &scores] {
      score_rows(work, model, match_inputs(model.inputs, *prepared.problem.table), sample.rows,
                 scores);
    });
  };
  const bool is_split = !prepared.holdout.rows.empty();
  const bool anchors = options.anchor() == Anchor::mean && any_strength(boosts) &&
                       result->model.response != Response::score;
  if (is_linear(options.model)) {
    learn_linear(work, prepared, options, boosts, baseline, *result);
    if (is_split || anchors) score(prepared.problem.target.sample, result->scores);
  } else {
    learn_trees(work, prepared, options, boosts, *result);
  }
  if (anchors) work.then([&prepared, result] { anchor_rate(prepared.problem.labels(), *result); });
  if (is_split) score(prepared.holdout, result->held_scores);
  return result;
}

}  // namespace featureboost
