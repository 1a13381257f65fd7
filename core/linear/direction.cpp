#include "linear/direction.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/round.hpp"
#include "linear/gram.hpp"

namespace featureboost {
namespace {

constexpr int most_iterations = 250;

}  // namespace

Eigen::Map<const Matrix> Direction::hessian() const {
  return {at_->hessian.data(), design_.rows(), held_.cols()};
}

FreeColumns Direction::free_columns(Index output) const {
  FreeColumns free;
  for (Index column = 0; column < held_.rows(); ++column) {
    if (!held_(column, output)) free.push_back(column);
  }
  return free;
}

int Direction::iterations_worth_a_rebuild() const {
  const double cells_per_row = design_.cell_count / design_.rows();
  const double curved_rows = 1.0 * (hessian().array() > 0).count() / held_.cols();
  const double columns = design_.columns();
  // A product in a Gram matrix takes about half as long as one in a pass over the design.
  const double rebuilding =
      (curved_rows * cells_per_row * (cells_per_row / 2 + 6) + columns * columns * columns / 3) / 2;
  const double iterating = 2 * design_.cell_count + 20 * design_.rows() + 2 * columns * columns;
  return static_cast<int>(rebuilding / iterating);
}

void Direction::find(Work& work, Loss& loss, const Derivatives& at, const Matrix& gradient,
                     const Mask& held, Accuracy accuracy) {
  const bool held_changed = factors_.empty() || (held != held_).any();
  held_ = held;
  loss_ = &loss;
  at_ = &at;
  gradient_ = &gradient;
  accuracy_ = accuracy;
  // A trace of curvature on every row keeps the system regular where a hinge is flat.
  const double mean = hessian().sum() / design_.total_weight / held.cols();
  damping_ = mean > 0 ? 1e-13 * mean : 1;
  mean_curvature_ = mean + damping_;
  if (!accuracy.may_correct) corrections_.clear();
  corrections_.adopt();
  if (!is_quadratic_) patience_ = iterations_worth_a_rebuild();
  if (held_changed) factor_design(work);
  work.then([this, &work, held_changed] {
    // Without a penalty, a rebuilt factor would not keep steps out of the design's null space.
    can_rebuild_ = !is_quadratic_ && (l2_ > 0 || source_ <= DesignFactor::Source::gram);
    is_whole_ = is_quadratic_ ? source_ != DesignFactor::Source::root
                              : held_changed && source_ <= DesignFactor::Source::gram &&
                                    !design_.is_sampled && is_level();
    if (can_rebuild_ && last_effort_ > patience_) return rebuild(work);
    restart();
  });
  work.repeat([this, &work] { return iterate(work); });
}

// Whether the Hessian is a multiple of the row weights, as it is while every score is the same.
bool Direction::is_level() const {
  if (held_.cols() > 1 || !design_.groups.empty()) return false;
  const std::vector<double>& curvatures = at_->hessian;
  for (Index row = 0; row < design_.rows(); ++row) {
    const double even = mean_curvature_ * design_.row_weights[row];
    if (std::abs(curvatures[row] - even) > 1e-6 * even) return false;
  }
  return true;
}

void Direction::begin_factors() {
  corrections_.clear();
  factored_curvature_ = mean_curvature_;
}

void Direction::factor_design(Work& work) {
  begin_factors();
  factors_.resize(held_.cols());
  design_.factors.resize(std::max(design_.factors.size(), factors_.size()));
  work.each(held_.cols(), [this, &work](std::size_t output) {
    // Rounded, the scale is the same at every boost, and so is the factor.
    const double scale = hessian().col(output).sum() / design_.total_weight + damping_;
    const DesignFactor::System system{round_to_bits(scale, scale, 16), l2_, free_columns(output)};
    std::shared_ptr<const DesignFactor> factor = design_.factors[output];
    if (!factor || factor->system != system) factor = queue_factor(work, design_, system);
    work.then([this, output, factor] {
      design_.factors[output] = factor;
      factors_[output] = static_cast<const Factor&>(*factor);
      source_ = output == 0 ? factor->source : std::max(source_, factor->source);
    });
  });
}

void Direction::rebuild(Work& work) {
  begin_factors();
  can_rebuild_ = false;
  // Where a rebuild is cheap, every search starts with one.
  if (patience_ > 1) last_effort_ = 0;
  work.each(held_.cols(), [this, &work](std::size_t output) {
    queue_gram(work, design_, hessian().col(output).data(), [this, output](const Matrix& gram) {
      const Matrix& plain =
          design_.rough_gram ? *design_.rough_gram
                             : design_.gram.value();  // NOLINT(bugprone-unchecked-optional-access)
      Factor factor = factor_gram(design_, gram + damping_ * plain, l2_, free_columns(output));
      if (factor.solve) {
        is_whole_ = held_.cols() == 1 && design_.groups.empty() && factor.independence > 1e-10;
        factors_[output] = std::move(factor);
      }
    });
  });
  work.then([this] { restart(); });
}

Matrix Direction::precondition(const Matrix& residual) const {
  // Adding the same to every class's score changes nothing, so steps that would are taken out.
  const auto across_classes = [&](Matrix& matrix) {
    for (Index column = 0; column < matrix.rows() && matrix.cols() > 1; ++column) {
      if (!held_.row(column).any()) matrix.row(column).array() -= matrix.row(column).mean();
    }
  };
  return corrections_.apply(residual, [&](Matrix& matrix) {
    across_classes(matrix);
    for (Index output = 0; output < matrix.cols(); ++output)
      matrix.col(output) = factors_[output].solve(matrix.col(output));
    across_classes(matrix);
  });
}

void Direction::restart() {
  weights_.setZero(held_.rows(), held_.cols());
  scores_.resize(0, 0);
  residual_ = -*gradient_;
  search_ = precondition(residual_);
  first_size_ = size_ = dot(residual_, search_);
  iterations_ = 0;
}

const Matrix& Direction::scores() {
  if (scores_.size() == 0) scores_ = design_.times(weights_);
  return scores_;
}

// Sets `moved` to X times the search direction, and `curved` to H times that. Returns X' times
// that, if it is wanted.
Matrix Direction::curve_search(Matrix& moved, Matrix& curved, bool wants_product) const {
  const auto curve_rows = [&](Index first, Index count) {
    loss_->curve(*at_, flat(moved), flat(curved), first, first + count);
    for (Index k = 0; k < moved.cols(); ++k) {
      curved.col(k).segment(first, count) +=
          damping_ * design_.row_weights.segment(first, count)
                         .cwiseProduct(moved.col(k).segment(first, count));
    }
  };
  // A pairwise loss needs every row's score before it can curve any.
  if (wants_product && design_.groups.empty()) {
    const Matrix scaled = design_.in_units(search_);
    return design_.transposed_times(curved, [&](const Stretch& stretch) {
      stretch.times(scaled, moved);
      curve_rows(stretch.first(), stretch.count());
    });
  }
  moved = design_.times(search_);
  curve_rows(0, design_.rows());
  return wants_product ? design_.transposed_times(curved) : Matrix();
}

bool Direction::iterate(Work& work) {
  const auto [tolerance, negligible, may_stay, may_correct] = accuracy_;
  const double enough =
      iterations_ == 0 && !may_stay ? 0 : std::max(negligible, tolerance * tolerance * first_size_);
  if (!(size_ > enough) || iterations_ == most_iterations) return false;
  if (is_whole_) {
    weights_ = search_;
    return false;
  }
  if (can_rebuild_) last_effort_ = iterations_ + 1;
  if (can_rebuild_ && iterations_ > 2 * patience_) {
    rebuild(work);
    return true;
  }
  // Only a further iteration needs the product with X'. At the rate so far, there may be none.
  const bool is_last =
      iterations_ > 0 && size_ * std::exp(std::log(size_ / first_size_) / iterations_) <= enough;
  Matrix moved(design_.rows(), search_.cols());
  Matrix curved(moved.rows(), moved.cols());
  Matrix product = curve_search(moved, curved, !is_last);
  Matrix penalty = l2_ * search_;
  penalty.row(0).setZero();
  const double curvature = dot(moved, curved) + dot(search_, penalty);
  if (!(curvature > 0)) return false;

  const double length = size_ / curvature;
  weights_ += length * search_;
  if (iterations_++ == 0) scores_.setZero(moved.rows(), moved.cols());
  scores_ += length * moved;
  if (is_last) return false;
  product += penalty;
  residual_ -= length * product;
  if (may_correct) corrections_.add(search_, factored_curvature_ / mean_curvature_ * product);
  const Matrix next = precondition(residual_);
  const double last_size = std::exchange(size_, dot(residual_, next));
  search_ = next + (size_ / last_size) * search_;
  return true;
}

}  // namespace featureboost
