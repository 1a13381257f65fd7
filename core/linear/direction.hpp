// Newton's direction d, from (X' H X + l2 I) d = -g, by conjugate gradients. The loss supplies only
// products with its Hessian H, so softmax and pairwise losses need no matrix of their own.
//
// The preconditioner starts as a factor of the design's Gram matrix, which is exact for least
// squares. Once the iterations have cost as much as a new one would, it is rebuilt from H's
// diagonal.

#pragma once

#include <vector>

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
  bool may_stay = false;         // Whether d is 0 if the whole gain is negligible.
  bool factor_is_exact = false;  // Then d comes from the factor alone, and X d is left at 0.
};

class Direction {
 public:
  Direction(Design& design, double l2) : design_(design), l2_(l2) {}

  // Queues the search. Held weights do not move. The arguments must outlive the work.
  void find(Work& work, Loss& loss, const Derivatives& at, const Matrix& gradient, const Mask& held,
            Accuracy accuracy);

  [[nodiscard]] const Matrix& weights() const { return weights_; }
  [[nodiscard]] const Matrix& scores() const { return scores_; }  // X d.

 private:
  [[nodiscard]] Eigen::Map<const Matrix> hessian() const;
  [[nodiscard]] FreeColumns free_columns(Index output) const;
  [[nodiscard]] int iterations_worth_a_rebuild() const;
  [[nodiscard]] Matrix precondition(const Matrix& residual) const;
  void factor_design(Work& work);
  void rebuild(Work& work);
  void restart();
  bool iterate(Work& work);

  Design& design_;
  double l2_;
  Mask held_;
  std::vector<Factor> factors_;
  bool can_rebuild_ = true;
  bool rebuilt_ = false;
  Matrix gram_;

  Loss* loss_ = nullptr;
  const Derivatives* at_ = nullptr;
  const Matrix* gradient_ = nullptr;
  Accuracy accuracy_;
  double damping_ = 0;
  int patience_ = 0;

  Matrix weights_;
  Matrix scores_;
  Matrix residual_;
  Matrix search_;
  double size_ = 0;
  double first_size_ = 0;
  int iterations_ = 0;
};

}  // namespace featureboost
