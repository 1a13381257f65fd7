#include "options/controls.hpp"

#include <array>
#include <cmath>

namespace featureboost {
namespace {

using Kind = ControlKind;

constexpr std::array loss_names = names_of(LossKind{});
constexpr std::array<std::string_view, 2> anchor_names{"mean", "zero"};
constexpr std::array<std::string_view, 2> others_names{"keep", "refit"};
constexpr std::array<std::string_view, 2> step_names{"newton", "gradient"};

bool always(const Options& /*options*/) { return true; }
bool for_linear(const Options& options) { return is_linear(options.model); }
bool for_trees(const Options& options) { return !is_linear(options.model); }
bool for_adaboost(const Options& options) { return options.model == ModelKind::adaboost; }
bool for_any_loss(const Options& options) { return options.model >= ModelKind::gradient_trees; }
bool is_textbook(const Options& options) { return for_trees(options) && !for_any_loss(options); }

template <int Value>
double constant(const Options& /*options*/) {
  return Value;
}

double default_loss(const Options& options) {
  const bool has_classes = options.target.is_category || options.target.distinct == 2;
  const LossKind for_target = options.data.roles.group ? LossKind::pairwise
                              : has_classes            ? LossKind::logistic
                                                       : LossKind::squared;
  return static_cast<int>(for_any_loss(options) ? for_target : losses_of(options.model)[0]);
}

// Where the score is a logarithm, a strong boost saturates the loss and Newton's steps explode.
double default_max_step(const Options& options) {
  const LossKind loss = options.loss();
  const bool is_logarithm =
      loss == LossKind::logistic || loss == LossKind::exponential || loss == LossKind::poisson;
  return for_any_loss(options) && (is_logarithm || options.ranks()) ? 2 : 0;
}

constexpr std::array<Control, 16> table{{
    {"loss", "Loss", "What training minimises.", &Tuning::loss, Kind::choice, 0, 0, always,
     default_loss, loss_names},
    {"anchor", "Anchor", "Mean keeps the overall rate as it was. Zero is the textbook form.",
     &Tuning::anchor, Kind::choice, 0, 0, always, constant<0>, anchor_names},
    {"others", "Other weights", "Keep them as they were, or refit them around the boosted ones.",
     &Tuning::others, Kind::choice, 0, 0, for_linear, constant<0>, others_names},
    {"rounds", "Rounds", "How many times trees are added.", &Tuning::rounds, Kind::integer, 1,
     10000, for_trees, constant<100>},
    {"depth", "Depth", "The most questions that a tree asks about one row.", &Tuning::depth,
     Kind::integer, 1, Forest::deepest, for_trees,
     [](const Options& options) { return for_adaboost(options) ? 1.0 : 4.0; }},
    {"learningRate", "Learning rate", "The share of each tree that is added to the score.",
     &Tuning::learning_rate, Kind::number, 1e-6, 1, for_trees,
     [](const Options& options) { return is_textbook(options) ? 1 : 0.1; }},
    {"step", "Step", "Newton uses the loss's curvature. Gradient fits its slope alone.",
     &Tuning::step, Kind::choice, 0, 0, for_any_loss, constant<0>, step_names},
    {"l2", "L2 penalty", "Pulls weights or leaves toward zero.", &Tuning::l2, Kind::number, 0, 1e12,
     [](const Options& options) { return !for_adaboost(options); },
     [](const Options& options) {
       return options.model == ModelKind::least_squares || is_textbook(options) ||
                      !options.uses_hessian()
                  ? 0.0
                  : 1.0;
     }},
    {"minLeafWeight", "Least leaf weight",
     "The least sum of hessians in a leaf. For squared loss and AdaBoost, rows.",
     &Tuning::min_leaf_weight, Kind::number, 0, 1e12, for_trees, constant<1>},
    {"maxStep", "Step cap", "The largest leaf before shrinkage. 0 for no cap.", &Tuning::max_step,
     Kind::number, 0, INFINITY,
     [](const Options& options) { return for_trees(options) && !for_adaboost(options); },
     default_max_step},
    {"subsample", "Row sample", "The share of rows that each round learns from.",
     &Tuning::subsample, Kind::number, 0.001, 1, for_trees, constant<1>},
    {"quantile", "Quantile", "The share of targets that should fall below the score.",
     &Tuning::quantile, Kind::number, 0.0001, 0.9999,
     [](const Options& options) { return options.loss() == LossKind::quantile; },
     [](const Options&) { return 0.5; }},
    {"huberDelta", "Huber delta",
     "The residual beyond which the loss is linear. 0 takes their 0.9 quantile each round.",
     &Tuning::huber_delta, Kind::number, 0, largest_number,
     [](const Options& options) { return options.loss() == LossKind::huber; }, constant<0>},
    {"earlyStopping", "Early stopping",
     "Rounds to wait for a better loss on a tenth of the rows. 0 never stops early.",
     &Tuning::early_stopping, Kind::integer, 0, 10000, for_trees, constant<0>},
    {"holdout", "Held-out share", "The share of rows kept from training, to judge both models on.",
     &Tuning::holdout, Kind::number, 0.001, 0.999,
     [](const Options& options) { return options.purpose == Purpose::compare; },
     [](const Options&) { return 0.25; }},
    {"seed", "Seed", "Decides every random choice of rows.", &Tuning::seed, Kind::integer, 0,
     UINT32_MAX, always, constant<0>},
}};

}  // namespace

std::span<const Control> controls() { return table; }

std::vector<LossKind> losses_of(ModelKind model) {
  switch (model) {
    case ModelKind::least_squares:
    case ModelKind::residual_trees:
      return {LossKind::squared};
    case ModelKind::logistic:
      return {LossKind::logistic};
    case ModelKind::svm:
      return {LossKind::hinge, LossKind::squared_hinge};
    case ModelKind::rank_svm:
      return {LossKind::squared_hinge};
    case ModelKind::adaboost:
      return {LossKind::exponential};
    case ModelKind::gradient_trees:
    case ModelKind::additive:
      break;
  }
  std::vector<LossKind> all;
  all.reserve(loss_names.size());
  for (std::size_t loss = 0; loss < loss_names.size(); ++loss)
    all.push_back(static_cast<LossKind>(loss));
  return all;
}

bool suits(LossKind loss, const Options& options) {
  const TargetFacts& target = options.target;
  const bool has_classes = target.is_category || target.distinct == 2;
  const bool has_order = !target.is_category || target.distinct == 2;
  switch (loss) {
    case LossKind::squared:
      return has_order;
    case LossKind::absolute:
    case LossKind::huber:
    case LossKind::quantile:
      return !has_classes;
    case LossKind::poisson:
      return !has_classes && target.is_count;
    case LossKind::logistic:
      return has_classes || (target.is_whole && target.distinct <= 10);
    case LossKind::exponential:
    case LossKind::hinge:
    case LossKind::squared_hinge:
      return has_classes;
    case LossKind::pairwise:
    case LossKind::lambdarank:
      return has_order && options.data.roles.group;
    case LossKind::custom:
      break;
  }
  return false;
}

std::vector<ModelChoice> models_that_suit(const Options& options) {
  std::vector<ModelChoice> models{
      {ModelKind::gradient_trees, "Gradient trees",
       "Many small trees, each correcting the last. Usually the most accurate."},
      {ModelKind::least_squares, "Least squares",
       "One weight per feature, fitted to the target itself."},
      {ModelKind::logistic, "Logistic regression",
       "One weight per feature, giving the probability of each class."},
      {ModelKind::svm, "Linear SVM",
       "One weight per feature, parting two classes by the widest margin."},
      {ModelKind::rank_svm, "RankSVM",
       "One weight per feature, fitted to order the rows of each group."},
      {ModelKind::additive, "Additive model",
       "One curve per feature, summed. Flexible, and still easy to read."},
      {ModelKind::adaboost, "AdaBoost",
       "Stumps that vote, each attending to the rows that the last got wrong."},
      {ModelKind::residual_trees, "Residual trees",
       "Each tree fits all that is left over. The textbook form of boosting."},
  };
  std::erase_if(models, [&](const ModelChoice& model) {
    if (model.kind == options.model || model.kind >= ModelKind::gradient_trees) return false;
    return !suits(model.kind == ModelKind::rank_svm ? LossKind::pairwise : losses_of(model.kind)[0],
                  options);
  });
  return models;
}

}  // namespace featureboost
