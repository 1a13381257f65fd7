#include "trees/stagewise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/wording.hpp"
#include "trees/planting.hpp"
#include "trees/row_sampler.hpp"
#include "trees/votes.hpp"

namespace featureboost {
namespace {

constexpr double most_nodes = 20e6;

[[gnu::noinline]] void add_leaves(const std::uint32_t* leaf_of, const double* values,
                                  std::span<double> scores) {
#pragma clang loop vectorize(disable) unroll_count(4)
  for (double& score : scores) score += values[*leaf_of++];
}

class Stagewise {
 public:
  Stagewise(const Problem& problem, const Bins& bins, std::vector<double> start,
            TreeOptions options, Trained& result)
      : options_(std::move(options)),
        rows_(problem.row_count()),
        outputs_(problem.labels().outputs),
        sampler_(problem.labels(), options_.subsample, options_.patience > 0, options_.seed),
        loss_(options_.make_loss(sampler_.learning())),
        start_(std::move(start)),
        derivatives_(start_.size()),
        result_(result),
        forest_(result.model.forest.emplace()) {
    const std::size_t per_tree = options_.one_feature_per_tree ? 1 : bins.size();
    check_size(bins.size() / per_tree);
    for (std::size_t first = 0; first < bins.size(); first += per_tree)
      sets_.emplace_back(bins, first, per_tree);
    for (std::size_t output = 0; output < outputs_; ++output)
      directions_.push_back(directions(problem, options_.monotone, output));
    if (options_.patience > 0) watched_loss_ = make_watched_loss();
    if (sampler_.is_rescaled())
      note("weights-rescaled",
           "The row weights are small beside one row, so trees scale them to average 1.");
    for (std::size_t feature = 0; feature < bins.size(); ++feature) {
      if (!bins[feature].has_pool()) continue;
      const std::string& name = problem.features[feature].name();
      note("rare-levels",
           fill("Trees split {} on its 254 commonest levels. The rest follow the heavier child.",
                {quote(name)}),
           name);
    }
  }

  void begin() {
    std::vector<double>& intercepts = result_.model.intercepts;
    intercepts = options_.votes ? std::vector<double>{0} : loss_->best_constants(start_);
    scores_ = start_;
    for (std::size_t output = 0; output < outputs_; ++output) {
      for (double& score : of_output(scores_, output)) score += intercepts[output];
    }
  }

  // Queues one round, unless training has stopped.
  bool queue_round(Work& work) {
    if (round_ == options_.rounds && !stop_) stop_ = StopReason::rounds;
    if (stop_) return false;
    work.report(static_cast<double>(round_) / options_.rounds);
    sampler_.draw();
    work.each(sets_.size() * outputs_, [this, &work](std::size_t tree) {
      const FeatureSet& features = sets_[tree / outputs_];
      const std::size_t output = tree % outputs_;
      if (output == 0) {
        loss_->derive(scores_, derivatives_);
        adapt_derivatives();
      }
      begin_tree(features, output);
      work.repeat([this, &features, output] {
        if (grower_.advance()) return true;
        add_tree(features, output);
        return false;
      });
    });
    work.then([this] { end_round(); });
    return true;
  }

  [[nodiscard]] RoundLook look(Scores added, int round, std::size_t output) {
    begin();
    for (std::size_t i = 0; i < scores_.size(); ++i) scores_[i] += added[i];
    for (int drawn = 0; drawn <= round; ++drawn) sampler_.draw();
    const auto copy = [&](std::vector<double>& all) {
      return std::vector<double>(of_output(all, output).begin(), of_output(all, output).end());
    };
    loss_->derive(scores_, derivatives_);
    RoundLook seen{sampler_.learning().weights, copy(derivatives_.gradient), {}, {}};
    adapt_derivatives();
    seen.sampled_hessians = copy(derivatives_.hessian);
    for (const FeatureSet& features : sets_) {
      begin_tree(features, output);
      for (std::size_t feature = 0; feature < features.size(); ++feature)
        seen.gains.push_back(grower_.root_gains(feature));
    }
    return seen;
  }

  void finish() {
    const StopReason reason = stop_.value_or(StopReason::rounds);
    if (watched_loss_ && best_round_ > 0 && best_round_ < round_) {
      scores_ = std::move(best_scores_);
      keep_rounds(forest_, round_ = best_round_);
      note("early-stopping",
           fill("Kept {}: later ones did no better on a tenth of the training rows.",
                {count_text(round_, "round")}));
    }
    for (std::size_t i = 0; i < scores_.size(); ++i) {
      scores_[i] -= start_[i];
      if (std::abs(scores_[i]) < largest_number * largest_number) continue;
      throw Error("diverged",
                  "The scores grew without bound. Set maxStep, raise l2 or lower learningRate.");
    }
    explain_no_splits();
    result_.scores = std::move(scores_);
    result_.model.stop = {reason, round_};
  }

 private:
  [[nodiscard]] std::span<double> of_output(std::vector<double>& all, std::size_t output) const {
    return {all.data() + output * rows_, rows_};
  }

  void note(const char* code, const std::string& message,
            const std::optional<std::string>& column = {}) {
    result_.model.notes.push_back({code, message, column});
  }

  [[nodiscard]] std::unique_ptr<Loss> make_watched_loss() const {
    try {
      return options_.make_loss(sampler_.watched());
    } catch (const Error&) {
      throw Error("too-few-rows",
                  "The tenth of the rows that earlyStopping watches has no pair to order. Turn it "
                  "off, or add groups.");
    }
  }

  // Leaves too light to split, or a target with nothing to learn?
  void explain_no_splits() {
    const bool any_split = forest_.input.size() > forest_.tree_count();
    const auto is_zero = [](double gradient) { return gradient == 0; };
    if (any_split ||
        std::all_of(derivatives_.gradient.begin(), derivatives_.gradient.end(), is_zero))
      return;
    note("no-splits", fill("No tree could split, so every row gets the same score. Each leaf must "
                           "weigh at least {}: "
                           "lower minLeafWeight, or add rows.",
                           {number_text(options_.min_leaf_weight)}));
  }

  void check_size(std::size_t sets) const {
    const double trees = 1.0 * options_.rounds * sets * outputs_;
    const double nodes = trees * 2 * std::min<double>(rows_, 1 << options_.depth);
    if (nodes <= most_nodes) return;
    throw Error(
        "too-large",
        fill("These settings could grow {} in {}, and the limit is {}. Lower rounds or depth.",
             {count_text(nodes, "node"), count_text(trees, "tree"), count_text(most_nodes)}));
  }

  void adapt_derivatives() {
    for (std::size_t output = 0; output < outputs_; ++output) {
      const std::span<double> gradients = of_output(derivatives_.gradient, output);
      const std::span<double> hessians = of_output(derivatives_.hessian, output);
      if (!options_.uses_hessian) {
        std::copy(sampler_.learning().weights.begin(), sampler_.learning().weights.end(),
                  hessians.begin());
      } else if (outputs_ > 1) {
        // Every class steps at once. Twice the diagonal bounds the whole Hessian, so none
        // overshoots.
        for (double& hessian : hessians) hessian *= 2;
      }
      for (const std::uint32_t row : sampler_.sample().others) gradients[row] = hessians[row] = 0;
    }
  }

  void begin_tree(const FeatureSet& features, std::size_t output) {
    // AdaBoost's hessians are its changing weights, so its leaves are measured in rows instead.
    const bool counts_rows =
        options_.votes && options_.min_leaf_weight > sampler_.lightest_weight();
    grower_.begin(features, of_output(derivatives_.gradient, output),
                  of_output(derivatives_.hessian, output), sampler_.sample(),
                  {.depth = options_.depth,
                   .l2 = options_.l2,
                   .least_weight = options_.votes && !counts_rows ? 0 : options_.min_leaf_weight,
                   .row_weights = counts_rows ? Scores(sampler_.learning().weights) : Scores(),
                   .max_step = options_.max_step,
                   .directions = directions_[output],
                   .boosted_bins = options_.boosted_bins});
  }

  void add_tree(const FeatureSet& features, std::size_t output) {
    const GrownTree& tree = grower_.tree();
    const std::span<double> scores = of_output(scores_, output);
    NodeValues nodes = newton_values(tree, of_output(derivatives_.gradient, output),
                                     of_output(derivatives_.hessian, output), options_.l2);
    if (loss_->refits_leaves()) refit_leaves(tree, *loss_, scores, sampler_.sample().chosen, nodes);
    apply_bounds(tree, options_.max_step, nodes.values);

    double weight = 1;
    if (options_.votes) {
      const Vote vote = turn_to_votes(tree, derivatives_, nodes.values);
      stop_ = vote.stop;
      if (stop_) note("adaboost-stopped", describe_stop(*stop_, round_ + 1));
      if (stop_ == StopReason::no_better_than_chance) return;
      weight = options_.learning_rate * vote.beta;
    } else {
      for (double& value : nodes.values) value *= options_.learning_rate;
    }
    plant(forest_, tree, features, nodes, {round_, static_cast<std::int32_t>(output), weight});
    for (double& value : nodes.values) value *= weight;
    add_leaves(tree.leaf_of.data(), nodes.values.data(), scores);
  }

  // The watched loss is that of f - o. On f alone, stopping early would undo the boost.
  void end_round() {
    if (stop_ == StopReason::no_better_than_chance) return;
    ++round_;
    if (!watched_loss_) return;
    const double loss = watched_loss_->total(scores_);
    if (best_round_ == 0 || loss < best_loss_) {
      best_loss_ = loss;
      best_round_ = round_;
      best_scores_ = scores_;
    } else if (round_ - best_round_ >= options_.patience) {
      stop_ = StopReason::early_stopping;
    }
  }

  TreeOptions options_;
  std::size_t rows_;
  std::size_t outputs_;
  RowSampler sampler_;
  std::unique_ptr<Loss> loss_;
  std::vector<FeatureSet> sets_;
  std::vector<std::vector<int>> directions_;
  std::vector<double> start_;
  std::vector<double> scores_;  // f - o.
  Derivatives derivatives_;
  Grower grower_;
  int round_ = 0;
  std::optional<StopReason> stop_;

  std::unique_ptr<Loss> watched_loss_;
  double best_loss_ = 0;
  int best_round_ = 0;
  std::vector<double> best_scores_;

  Trained& result_;
  Forest& forest_;
};

}  // namespace

RoundLook look_at_round(const Problem& problem, const Bins& bins, std::vector<double> start,
                        TreeOptions options, Scores added, int round, std::size_t output) {
  Trained unused;
  return Stagewise(problem, bins, std::move(start), std::move(options), unused)
      .look(added, round, output);
}

void fit_trees(Work& work, const Problem& problem, const Bins& bins, std::vector<double> start,
               TreeOptions options, Trained& result) {
  const auto driver =
      std::make_shared<Stagewise>(problem, bins, std::move(start), std::move(options), result);
  work.then([driver] { driver->begin(); });
  work.repeat([driver, &work] { return driver->queue_round(work); });
  work.then([driver] { driver->finish(); });
}

}  // namespace featureboost
