#include "linear/direction.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linear/gram.hpp"

namespace featureboost {
namespace {

constexpr int most_iterations = 250;

double dot(const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).sum(); }

// To 16 bits.
double rounded(double value) {
  const double grain = std::ldexp(1, std::ilogb(value) - 16);
  return std::round(value / grain) * grain;
}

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
  const double cells_per_row =
      design_.dense.cols() + 1.0 * design_.sparse.nonZeros() / design_.rows();
  const double curved_rows = 1.0 * (hessian().array() > 0).count() / held_.cols();
  const double columns = design_.columns();
  const double rebuilding =
      curved_rows * cells_per_row * cells_per_row / 2 + columns * columns * columns / 6;
  const double iterating = 2 * design_.rows() * cells_per_row + columns * columns;
  return rebuilding < 2e5 ? 0 : static_cast<int>(rebuilding / iterating);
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
  const double mean_curvature = hessian().sum() / design_.gram(0, 0) / held.cols();
  damping_ = mean_curvature > 0 ? 1e-13 * mean_curvature : 1;
  patience_ = iterations_worth_a_rebuild();
  rebuilt_ = false;
  if (held_changed) factor_design(work);
  work.then([this] { restart(); });
  work.repeat([this, &work] { return iterate(work); });
}

void Direction::factor_design(Work& work) {
  factors_.resize(held_.cols());
  design_.factors.resize(std::max(design_.factors.size(), factors_.size()));
  work.each(held_.cols(), [this, &work](std::size_t output) {
    // Rounded, the scale is the same at every boost, and so is the factor.
    const double scale = rounded(hessian().col(output).sum() / design_.gram(0, 0) + damping_);
    KeptFactor wanted{scale, l2_, free_columns(output)};
    const auto take = [this, output](const KeptFactor& kept) {
      factors_[output] = kept.factor;
      // Without a penalty, only a factor of the root keeps steps out of the design's null space.
      if (kept.is_of_root) can_rebuild_ = l2_ > 0;
    };
    const auto keep = [this, output, take](KeptFactor made) {
      take(design_.factors[output] = std::move(made));
    };
    const KeptFactor& kept = design_.factors[output];
    if (kept.factor && kept.scale == scale && kept.l2 == l2_ && kept.free == wanted.free)
      return take(kept);
    if (auto factor = factor_gram(design_, scale * design_.gram, l2_, wanted.free, 1e-7)) {
      wanted.factor = std::move(*factor);
      return keep(std::move(wanted));
    }
    queue_root(work, design_);
    work.then([this, wanted, keep] {
      keep({wanted.scale, l2_, wanted.free, factor_root(design_, wanted.scale, l2_, wanted.free),
            true});
    });
  });
}

void Direction::rebuild(Work& work) {
  rebuilt_ = true;
  work.each(held_.cols(), [this, &work](std::size_t output) {
    queue_gram(work, design_, hessian().col(output).data(), gram_);
    work.then([this, output] {
      gram_ += damping_ * design_.gram;
      if (auto factor = factor_gram(design_, gram_, l2_, free_columns(output), 1e-15))
        factors_[output] = std::move(*factor);
    });
  });
  work.then([this] { restart(); });
}

Matrix Direction::precondition(const Matrix& residual) const {
  // Adding the same to every class's score changes nothing, so steps that would are taken out.
  const auto across_classes = [&](Matrix matrix) {
    for (Index column = 0; column < matrix.rows() && matrix.cols() > 1; ++column) {
      if (!held_.row(column).any()) matrix.row(column).array() -= matrix.row(column).mean();
    }
    return matrix;
  };
  Matrix result = across_classes(residual);
  for (Index output = 0; output < result.cols(); ++output)
    result.col(output) = factors_[output](result.col(output));
  return across_classes(std::move(result));
}

void Direction::restart() {
  weights_.setZero(held_.rows(), held_.cols());
  scores_.setZero(design_.rows(), held_.cols());
  residual_ = -*gradient_;
  search_ = precondition(residual_);
  first_size_ = size_ = dot(residual_, search_);
  iterations_ = 0;
}

bool Direction::iterate(Work& work) {
  const auto [tolerance, negligible, may_stay, factor_is_exact] = accuracy_;
  const double enough =
      iterations_ == 0 && !may_stay ? 0 : std::max(negligible, tolerance * tolerance * first_size_);
  if (!(size_ > enough) || iterations_ == most_iterations) return false;
  if (factor_is_exact) {
    weights_ = search_;
    return false;
  }
  if (iterations_ > patience_ && can_rebuild_ && !rebuilt_) {
    rebuild(work);
    return true;
  }
  Matrix moved(design_.rows(), search_.cols());
  Matrix curved(moved.rows(), moved.cols());
  const auto curve_rows = [&](Index first, Index count) {
    design_.times(search_, first, count, moved);
    loss_->curve(*at_, flat(moved), flat(curved), first, first + count);
    for (Index k = 0; k < moved.cols(); ++k) {
      curved.col(k).segment(first, count) +=
          damping_ * design_.row_weights.segment(first, count)
                         .cwiseProduct(moved.col(k).segment(first, count));
    }
  };
  // A pairwise loss needs every row's score before it can curve any.
  const bool by_stretch = design_.groups.empty();
  if (!by_stretch) curve_rows(0, design_.rows());
  Matrix product = design_.transposed_times(curved, by_stretch ? curve_rows : Stretch());
  product.bottomRows(product.rows() - 1) += l2_ * search_.bottomRows(product.rows() - 1);
  const double curvature = dot(search_, product);
  if (!(curvature > 0)) return false;

  const double length = size_ / curvature;
  weights_ += length * search_;
  scores_ += length * moved;
  residual_ -= length * product;
  const Matrix next = precondition(residual_);
  const double last_size = std::exchange(size_, dot(residual_, next));
  search_ = next + (size_ / last_size) * search_;
  ++iterations_;
  return true;
}

}  // namespace featureboost
