// Newton's direction d, from (X' H X + l2 I) d = -g, by conjugate gradients. The loss supplies only
// products with its Hessian H, so softmax and pairwise losses need no matrix of their own.
//
// The preconditioner starts as a factor of the design's Gram matrix, and each search corrects it.
// Once a search takes as long as a new factor would, it is rebuilt from H's diagonal. Where that is
// the whole of H, as for least squares or just after a rebuild for one score, d comes from the
// factor alone.

#pragma once

#include <vector>

#include "linear/corrections.hpp"
#include "linear/factor.hpp"
#include "loss/loss.hpp"

namespace featureboost {

// One entry for each column and output.
using Mask = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic>;

// When the search for d ends.
struct Accuracy {
  double tolerance = 0;  // Relative.
  // Of what g.d has left to gain. Chasing rounding error would carry d into the null space.
  double negligible = 0;
  bool may_stay = false;  // Whether d is 0 if the whole gain is negligible.
  // Whether to use corrections, which mislead where the curvature changes sharply.
  bool may_correct = false;
};

class Direction {
 public:
  // A quadratic loss's Hessian is the row weights.
  Direction(Design& design, double l2, bool is_quadratic)
      : design_(design), l2_(l2), is_quadratic_(is_quadratic) {}

  // Queues the search. Held weights do not move. The arguments must outlive the work.
  void find(Work& work, Loss& loss, const Derivatives& at, const Matrix& gradient, const Mask& held,
            Accuracy accuracy);

  [[nodiscard]] const Matrix& weights() const { return weights_; }
  [[nodiscard]] const Matrix& scores();  // X d.

  [[nodiscard]] double independence() const { return factors_[0].independence; }

  // Whether d leads to the minimum, to ten digits or more.
  [[nodiscard]] bool is_exact() const {
    return is_quadratic_ && source_ != DesignFactor::Source::rough_gram && independence() > 1e-5;
  }

 private:
  [[nodiscard]] Eigen::Map<const Matrix> hessian() const;
  [[nodiscard]] FreeColumns free_columns(Index output) const;
  [[nodiscard]] int iterations_worth_a_rebuild() const;
  [[nodiscard]] Matrix precondition(const Matrix& residual) const;
  [[nodiscard]] bool is_level() const;
  void begin_factors();
  void factor_design(Work& work);
  void rebuild(Work& work);
  void restart();
  [[nodiscard]] Matrix curve_search(Matrix& moved, Matrix& curved, bool wants_product) const;
  bool iterate(Work& work);

  Design& design_;
  double l2_;
  bool is_quadratic_;
  Mask held_;
  std::vector<Factor> factors_;
  double factored_curvature_ = 0;  // The mean when the factors were made.
  Corrections corrections_;        // Scaled to that mean.
  bool can_rebuild_ = false;
  bool is_whole_ = false;  // Whether the factor is so near the Hessian that it alone will do.
  DesignFactor::Source source_ = DesignFactor::Source::gram;

  Loss* loss_ = nullptr;
  const Derivatives* at_ = nullptr;
  const Matrix* gradient_ = nullptr;
  Accuracy accuracy_;
  double damping_ = 0;
  double mean_curvature_ = 0;
  int patience_ = 0;
  int last_effort_ = 0;  // Iterations that the factors needed, when last they were not new.

  Matrix weights_;
  Matrix scores_;  // Empty until it is needed.
  Matrix residual_;
  Matrix search_;
  double size_ = 0;
  double first_size_ = 0;
  int iterations_ = 0;
};

}  // namespace featureboost
