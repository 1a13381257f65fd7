#include "linear/linear.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/wording.hpp"
#include "linear/build_design.hpp"
#include "linear/newton.hpp"
#include "linear/separation.hpp"

namespace featureboost {
namespace {

// The hinge has no curvature for Newton's method to use, so its corner is rounded, less at each
// stage. The first width takes in every row, and the last puts the objective within about a
// millionth of its minimum.
constexpr double last_hinge_width = 1e-6;
constexpr double hinge_ratio = 3.4;
constexpr int hinge_stages = 13;

double hinge_width(int stages_left) {
  double width = last_hinge_width;
  for (; stages_left > 0; --stages_left) width *= hinge_ratio;
  return width;
}

class LinearFit {
 public:
  LinearFit(const Problem& problem, Design& design, LinearOptions options, Model& model)
      : problem_(problem),
        design_(design),
        terms_(design.terms),
        options_(std::move(options)),
        model_(model),
        outputs_(problem.labels().outputs),
        boosted_(problem.labels().boosted_output),
        is_warm_(options_.baseline && !options_.refit_others) {}

  void queue(Work& work) {
    const int stages_left =
        options_.loss == LinearLoss::hinge && !is_shift() ? hinge_stages - 1 : 0;
    loss_ = make_loss(stages_left);
    newton_ = std::make_unique<Newton>(design_, starting_point());
    if (!inherits_stop()) queue_stage(work, stages_left);
  }

  void finish() {
    const Matrix& solved = newton_->weights();
    Terms& terms = model_.terms.emplace(terms_);
    Vector intercepts = solved.row(0);
    for (Index output = 0; output < outputs_; ++output) {
      for (std::size_t term = 0; term < terms.size(); ++term) {
        const double weight =
            solved(design_.column_of[term], output) / terms.scale[term] + 0.0;  // JSON has no -0.
        terms.weights.push_back(weight);
        intercepts[output] -= weight * origin(term);
      }
    }
    if (outputs_ > 1) intercepts.array() -= intercepts.mean();
    if (options_.loss == LinearLoss::pair_hinge) intercepts.setZero();
    model_.intercepts.assign(intercepts.begin(), intercepts.end());
    if (inherits_stop()) {
      model_.stop = options_.baseline->stop;
      model_.notes = options_.baseline->notes;
      return;
    }
    model_.stop = newton_->stop();
    model_.notes.insert(model_.notes.end(), design_.notes.begin(), design_.notes.end());
    // A shift starts from a baseline whose features have been checked.
    if (may_separate() && (!is_shift() || model_.stop.reason == StopReason::separation)) {
      check_separation(problem_, design_, newton_->last_direction(),
                       directions(problem_, options_.monotone, boosted_), model_);
    }
    if (model_.stop.reason == StopReason::iteration_limit) {
      model_.notes.push_back(
          {"iteration-limit", fill("The solver stopped after {} without converging. Raise l2.",
                                   {count_text(model_.stop.iterations, "iteration")})});
    }
  }

 private:
  void queue_stage(Work& work, int stages_left) {
    if (stages_left == 0) return newton_->minimise(work, *loss_, precision(), true);
    newton_->minimise(work, *loss_, 1e-5, false);
    work.then([this, &work, stages_left] {
      const std::shared_ptr<Loss> earlier = std::exchange(loss_, make_loss(stages_left - 1));
      newton_->steepen(work, *loss_, hinge_ratio);
      work.then([this, &work, stages_left, earlier] { queue_stage(work, stages_left - 1); });
    });
  }

  // Whether the starting point, the baseline plus the boosts, is as good as the baseline was.
  [[nodiscard]] bool is_shift() const { return is_warm_ && options_.monotone.empty(); }

  // Going on from a baseline that did not converge would pass off further progress as the boost's
  // doing.
  [[nodiscard]] bool inherits_stop() const {
    return is_shift() && options_.baseline->stop.reason != StopReason::converged;
  }

  [[nodiscard]] bool may_separate() const {
    return options_.loss == LinearLoss::logistic && options_.l2 == 0;
  }

  // The step that is this small is the last, and leaves about a hundredth of itself. On a large
  // design, the digits beyond the fifth would take half of the time.
  [[nodiscard]] double precision() const {
    const bool may_be_flat = options_.l2 == 0 && options_.loss != LinearLoss::squared;
    if (design_.is_ill_conditioned || may_be_flat || options_.loss == LinearLoss::hinge)
      return full_precision;
    // Under less of a penalty, a rare level can have far to go when all else has settled.
    const bool is_held_back = 2 * options_.l2 * design_.rows() >= design_.total_weight;
    const bool is_large = design_.cell_count >= 1e6 && options_.loss != LinearLoss::squared;
    return is_large && is_held_back ? 1e-3 : 1e-7;
  }

  [[nodiscard]] double origin(std::size_t term) const {
    return design_.origins[design_.column_of[term]];
  }

  [[nodiscard]] std::unique_ptr<Loss> make_loss(int stages_left) const {
    const Labels& labels = problem_.labels();
    switch (options_.loss) {
      case LinearLoss::squared:
        return squared_loss(labels);
      case LinearLoss::logistic:
        return log_loss(labels);
      case LinearLoss::hinge:
        return hinge_loss(labels, hinge_width(stages_left));
      case LinearLoss::squared_hinge:
        return squared_hinge_loss(labels);
      case LinearLoss::pair_hinge:
        break;
    }
    return pair_hinge_loss(labels);
  }

  [[nodiscard]] Matrix standardised(const Model& model) const {
    const std::vector<double>& weights =
        model.terms.value().weights;  // NOLINT(bugprone-unchecked-optional-access)
    Matrix result(design_.columns(), outputs_);
    for (Index output = 0; output < outputs_; ++output) {
      result(0, output) = model.intercepts[output];
      for (std::size_t term = 0; term < terms_.size(); ++term) {
        const double weight = weights[output * terms_.size() + term];
        result(design_.column_of[term], output) = weight * terms_.scale[term];
        result(0, output) += weight * origin(term);
      }
    }
    return result;
  }

  // Only differences count between a category's levels, and between classes. Were the rest of them
  // free under `refit_others`, they would shift to undo the boost, so they are fixed along with it.
  void place_boosts(NewtonStart& start) const {
    for (const Boost& boost : options_.boosts) {
      for (std::size_t term = 0; term < terms_.size(); ++term) {
        if (static_cast<std::size_t>(terms_.input[term]) != boost.feature ||
            terms_.level[term] == Terms::missing)
          continue;
        const Index column = design_.column_of[term];
        if (!boost.level || static_cast<std::size_t>(terms_.level[term]) == boost.level) {
          start.centre(column, boosted_) = boost.strength * terms_.scale[term];
        }
        if (options_.refit_others && boost.strength != 0) start.fixed.row(column).setConstant(true);
      }
    }
  }

  void place_signs(NewtonStart& start) const {
    for (Index output = 0; output < outputs_; ++output) {
      const std::vector<int> signs = directions(problem_, options_.monotone, output);
      for (std::size_t term = 0; term < terms_.size(); ++term) {
        if (terms_.level[term] == Terms::number)
          start.signs(design_.column_of[term], output) = signs[terms_.input[term]];
      }
    }
  }

  [[nodiscard]] NewtonStart starting_point() const {
    const Matrix zeros = Matrix::Zero(design_.columns(), outputs_);
    NewtonStart start{.weights = zeros,
                      .scores = {},
                      .centre = zeros,
                      .fixed = zeros.array() != 0,
                      .signs = zeros,
                      .l2 = options_.l2,
                      .may_be_minimum = is_shift(),
                      .is_quadratic = options_.loss == LinearLoss::squared};
    place_boosts(start);
    place_signs(start);

    // Refitting asks what fits the labels best around the fixed weights, so it has no offset.
    const bool has_offset = !options_.refit_others && !options_.boosts.empty();
    if (has_offset) {
      const std::vector<double> offsets =
          starting_scores(problem_, options_.boosts, options_.anchor);
      start.scores = Eigen::Map<const Matrix>(offsets.data(), design_.rows(), outputs_);
      start.rounding = 1e-15 * start.scores.cwiseAbs().maxCoeff();
    } else {
      start.scores.setZero(design_.rows(), outputs_);
    }
    if (options_.baseline) {
      const Matrix baseline = standardised(*options_.baseline);
      start.weights = is_warm_ ? baseline : start.fixed.select(baseline.array(), 0).matrix();
    }
    start.weights += start.centre;
    // The design has origins of its own, so the intercept takes up how they differ from the
    // offset's.
    if (has_offset) {
      start.weights(0, boosted_) -=
          design_.row_weights.dot(start.scores.col(boosted_)) / design_.total_weight;
    }
    for (std::size_t term = 0; term < terms_.size(); ++term) {
      start.weights(0, boosted_) -= start.centre(design_.column_of[term], boosted_) *
                                    (terms_.mean[term] - origin(term)) / terms_.scale[term];
    }
    start.weights = (start.weights.array() * start.signs.array() < 0).select(0, start.weights);
    if (!start.weights.isZero(0)) start.scores += design_.times(start.weights);
    design_.centre_in_groups([&](std::uint32_t row) { return &start.scores(row); }, 1);
    if (!is_warm_) {
      const std::vector<double> constants = loss_->best_constants(flat(start.scores));
      for (Index output = 0; output < outputs_; ++output) {
        start.weights(0, output) += constants[output];
        start.scores.col(output).array() += constants[output];
      }
    }
    const double low = start.scores.minCoeff();
    const double high = start.scores.maxCoeff();
    start.rounding += 1e-15 * std::max(-low, high);

    if (options_.loss == LinearLoss::squared) {
      const double spread = problem_.target_deviation + (high - low);
      start.score_scale = spread > 0 ? spread : 1;
    } else if (options_.loss == LinearLoss::logistic) {
      start.may_separate = may_separate();
    } else if (start.l2 == 0) {
      // A hinge can be flat along a whole face of minima. A trace of penalty picks the nearest.
      start.l2 = 1e-9 * design_.total_weight;
    }
    return start;
  }

  const Problem& problem_;
  Design& design_;
  const Terms& terms_;
  LinearOptions options_;
  Model& model_;
  Index outputs_;
  Index boosted_;
  bool is_warm_;
  std::unique_ptr<Loss> loss_;
  std::unique_ptr<Newton> newton_;
};

DesignUse use_for(LinearLoss loss) {
  if (loss == LinearLoss::squared) return DesignUse::least_squares;
  return loss == LinearLoss::pair_hinge ? DesignUse::ranking : DesignUse::classes;
}

}  // namespace

bool serves(const Design& design, LinearLoss loss) { return design.use == use_for(loss); }

std::shared_ptr<Design> queue_design(Work& work, const Problem& problem, LinearLoss loss) {
  auto design = std::make_shared<Design>();
  build_design(work, problem, use_for(loss), *design);
  return design;
}

void fit_linear(Work& work, const Problem& problem, Design& design, LinearOptions options,
                Model& model) {
  constexpr double most_factor_cells = 30e6;
  const std::size_t classes = problem.labels().outputs;
  if (1.0 * classes * design.columns() * design.columns() > most_factor_cells) {
    throw Error("too-large",
                fill("{} classes with {} each are too many for a linear model. Leave features out, "
                     "or use trees.",
                     {count_text(classes), count_text(design.terms.size(), "weight")}));
  }
  const auto fit = std::make_shared<LinearFit>(problem, design, std::move(options), model);
  fit->queue(work);
  work.then([fit] { fit->finish(); });
}

}  // namespace featureboost
