#include "linear/newton.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/find_zero.hpp"

namespace featureboost {

Newton::Newton(Design& design, NewtonStart start)
    : design_(design),
      state_(std::move(start)),
      held_(state_.fixed),
      direction_(design, state_.l2, state_.is_quadratic),
      derivatives_(state_.scores.size()) {}

Matrix Newton::penalised(Matrix weights) const {
  weights.row(0).setZero();
  return state_.l2 * weights;
}

Eigen::Map<const Matrix> Newton::score_gradient() const {
  return {derivatives_.gradient.data(), state_.scores.rows(), state_.scores.cols()};
}

void Newton::minimise(Work& work, Loss& loss, double precision, bool is_final) {
  loss_ = &loss;
  precision_ = precision;
  is_hasty_ = is_final && precision > full_precision;
  reason_.reset();
  last_movement_ = INFINITY;
  loss_->derive(flat(state_.scores), derivatives_);
  // A pairwise loss has far more terms than rows.
  const std::vector<double>& curvatures = derivatives_.hessian;
  mass_ = design_.total_weight;
  if (!design_.groups.empty())
    mass_ = std::max(mass_, std::accumulate(curvatures.begin(), curvatures.end(), 0.0));
  const int last_iteration = iterations_ + 200 + 4 * state_.signs.cwiseAbs().sum();
  work.repeat([this, &work, last_iteration] {
    if (reason_ || iterations_ == last_iteration) return false;
    ++iterations_;
    work.report(1 - 5.0 / (5 + iterations_));
    // Far from the minimum, a rough direction does as well as an exact one.
    const double tolerance = std::clamp(std::sqrt(last_movement_), 1e-3, 0.1);
    const bool may_stay = state_.may_be_minimum && iterations_ == 1;
    const double least = may_stay ? std::max(precision_ * state_.score_scale, state_.rounding)
                                  : (is_hasty_ ? 1e-2 * precision_ : 1e-12) * state_.score_scale;
    find_direction(work, {tolerance, mass_ * least * least, may_stay, is_hasty_});
    work.then([this] { take_step(); });
    return true;
  });
}

void Newton::find_direction(Work& work, Accuracy accuracy) {
  gradient_ = design_.gradient(score_gradient()) + penalised(state_.weights - state_.centre);
  direction_.find(work, *loss_, derivatives_, gradient_, held_, accuracy);
}

// At these scores, and with the weights moved this far along the direction.
double Newton::objective(Matrix scores, double length) const {
  const Matrix away = state_.weights - state_.centre + length * direction_.weights();
  return loss_->total(flat(scores)) + dot(penalised(away), away) / 2;
}

void Newton::steepen(Work& work, Loss& steeper, double factor) {
  loss_->derive(flat(state_.scores), derivatives_);
  for (std::size_t i = 0; i < derivatives_.hessian.size(); ++i) {
    if (derivatives_.hessian[i] > 0) derivatives_.gradient[i] *= factor;
    derivatives_.hessian[i] *= factor;
  }
  find_direction(work, {.tolerance = 1e-3});
  work.then([this, &steeper] {
    loss_ = &steeper;
    const double length = std::min(1.0, longest_step());
    Matrix scores = state_.scores + length * direction_.scores();
    // Too few rows on the quadratic pieces leave the step without bounds.
    if (!(objective(scores, length) <= objective(state_.scores, 0))) return;
    state_.scores = std::move(scores);
    move_weights(length);
  });
}

// The loss has all but stopped falling, yet some scores still move by much and no row is the worse
// for it. Or the loss is so low that every row must be on its right side.
bool Newton::is_separating(double movement) {
  if (!state_.may_separate || movement > 1e-3) return false;
  const double farthest = direction_.scores().cwiseAbs().maxCoeff();
  if (farthest < 0.25) return false;
  const double harm =
      score_gradient().cwiseProduct(direction_.scores()).rowwise().sum().cwiseMax(0).sum();
  return harm <= 1e-7 * farthest * score_gradient().cwiseAbs().sum() ||
         loss_->total(flat(state_.scores)) < 0.5 * design_.row_weights.minCoeff();
}

double Newton::longest_step() const {
  const Matrix& step = direction_.weights();
  double longest = INFINITY;
  for (Index i = 0; i < step.size(); ++i) {
    if (state_.signs(i) * step(i) < 0) longest = std::min(longest, -state_.weights(i) / step(i));
  }
  return longest;
}

// Moves the scores along the direction, leaves the derivatives at the new point, and returns the
// length. It goes by slopes, which stay accurate long after differences of the objective do not.
double Newton::search_line(double decrement, double longest) {
  const Matrix& moves = direction_.scores();
  const double penalty_slope = dot(penalised(state_.weights - state_.centre), direction_.weights());
  const double penalty_curvature = dot(penalised(direction_.weights()), direction_.weights());
  const Matrix origin = state_.scores;
  std::optional<double> before;
  const auto is_lower = [&](double length) {
    if (!before) before = objective(origin, 0);
    return objective(state_.scores, length) <= *before + 1e-13 * std::abs(*before);
  };
  // Going far along a separating direction would flatten the loss before that was noticed.
  const double level = (state_.may_separate ? 0.4 : 0.05) * decrement;
  double length = 0;
  const auto tangent_at = [&](double wanted) -> Tangent {
    length = std::min(wanted, longest);
    state_.scores = origin + length * moves;
    loss_->derive(flat(state_.scores), derivatives_);
    const double slope =
        score_gradient().cwiseProduct(moves).sum() + penalty_slope + length * penalty_curvature;
    const bool is_level = std::abs(slope) <= level;
    if (slope <= 0 ? is_level || length == longest
                   : is_level && (slope <= 1e-3 * decrement || is_lower(length)))
      return {0, 1};
    const Eigen::Map<const Matrix> hessian(derivatives_.hessian.data(), moves.rows(), moves.cols());
    return {slope, hessian.cwiseProduct(moves.cwiseAbs2()).sum() + penalty_curvature};
  };
  // Where the loss is flat, the direction can be absurdly long.
  const double first_try =
      std::min({1.0, longest, 1e3 * state_.score_scale / moves.cwiseAbs().maxCoeff()});
  static_cast<void>(find_zero(tangent_at, first_try, 0));
  return length;
}

void Newton::take_step() {
  const double decrement = std::max(0.0, -dot(gradient_, direction_.weights()));
  const double change = std::sqrt(decrement / mass_);
  const double movement = change / state_.score_scale;
  if (is_separating(movement)) {
    reason_ = StopReason::separation;
    return;
  }
  const bool is_settled = movement <= precision_ || change <= state_.rounding;
  if (state_.may_be_minimum && iterations_ == 1 && is_settled) {
    reason_ = StopReason::converged;
    return;
  }
  // One exact step is good to about ten digits. A worked example gets the rest, at no cost.
  if (direction_.is_exact() && state_.signs.isZero(0) && design_.cell_count > 5000) {
    move_weights(1);
    reason_ = StopReason::converged;
    return;
  }
  const bool is_stuck = movement < 1e-6 && movement > 0.9 * last_movement_;
  last_movement_ = movement;

  // The last step is too small for a search to judge. It is taken only if it is small on every row.
  const double longest = longest_step();
  const bool is_small = direction_.scores().cwiseAbs().maxCoeff() <=
                        std::max(1e-4, 20 * precision_) * state_.score_scale;
  // A rare level's rows can still have far to go when the rest have all but settled.
  const bool is_last =
      is_stuck ||
      (is_settled && (is_small || movement <= full_precision || change <= state_.rounding));
  const double length = !is_last   ? search_line(decrement, longest)
                        : is_small ? std::min(1.0, longest)
                                   : 0;
  if (is_last) state_.scores += length * direction_.scores();
  const bool hit_bound = move_weights(length);
  if (is_last && !hit_bound && !release_one() && may_stop_early()) {
    reason_ = StopReason::converged;
  } else if (is_last || hit_bound) {
    last_movement_ = INFINITY;
    loss_->derive(flat(state_.scores), derivatives_);
  }
}

// Steps are measured mostly by the design's Gram matrix. A short one proves nothing where columns
// nearly depend on each other, where nearly every row is fitted, or where outliers fill a column
// but the loss is flat for them. The search then goes on to full precision.
bool Newton::may_stop_early() {
  if (!is_hasty_ || state_.is_quadratic) return true;
  loss_->derive(flat(state_.scores), derivatives_);
  is_hasty_ = direction_.independence() > 1e-6 && score_gradient().cwiseAbs().sum() > 1e-2 * mass_;
  const std::size_t rows = design_.rows();
  for (std::size_t first = 0; is_hasty_ && first < derivatives_.hessian.size(); first += rows)
    is_hasty_ = design_.keeps_variance({&derivatives_.hessian[first], rows});
  if (!is_hasty_) precision_ = full_precision;
  return is_hasty_;
}

// Returns whether any reached its bound, where it is then held.
bool Newton::move_weights(double length) {
  const Matrix& step = direction_.weights();
  bool hit_bound = false;
  for (Index i = 0; i < step.size(); ++i) {
    const bool hits = state_.signs(i) * step(i) < 0 && -state_.weights(i) / step(i) <= length;
    state_.weights(i) = hits ? 0 : state_.weights(i) + length * step(i);
    held_(i) = held_(i) || hits;
    hit_bound = hit_bound || hits;
  }
  return hit_bound;
}

bool Newton::release_one() {
  Index freed = -1;
  double strongest = 1e-7 * mass_ * state_.score_scale;
  for (Index i = 0; i < held_.size(); ++i) {
    const double pull = -state_.signs(i) * gradient_(i);
    if (!held_(i) || state_.fixed(i) || pull <= strongest) continue;
    strongest = pull;
    freed = i;
  }
  if (freed >= 0) held_(freed) = false;
  return freed >= 0;
}

}  // namespace featureboost
