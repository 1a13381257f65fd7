// The one solver of every linear model. It minimises
//
//   loss(start + X W) + (l2 / 2) |W - centre|^2,
//
// where W has a column for each output and its first row, the intercepts, has no penalty. A weight
// may be fixed, or bound to one sign. One that reaches 0 is held there until its gradient turns.

#pragma once

#include <optional>

#include "linear/direction.hpp"
#include "model/model.hpp"

namespace featureboost {

struct NewtonStart {
  Matrix weights;
  Matrix scores;  // start + X W.
  Matrix centre;
  Mask fixed;
  Matrix signs;  // 1, -1, or 0 for any. The weights must obey them already.
  double l2 = 0;
  // If it is, to the precision asked for, it is left exactly as it is.
  bool may_be_minimum = false;
  bool is_quadratic = false;
  double score_scale = 1;  // A change in the scores that is large.
  double rounding = 0;     // A change in the scores that rounding error could explain.
  bool may_separate = false;
};

// The precision at which nothing more is to be gained.
inline constexpr double full_precision = 1e-9;

class Newton {
 public:
  Newton(Design& design, NewtonStart start);

  // Queues iterations until one moves the scores by less than `precision` times their scale. A
  // final result is taken to full precision where less could mislead.
  void minimise(Work& work, Loss& loss, double precision, bool is_final);

  // Queues a step from the last minimum to where it would be under a loss whose quadratic pieces
  // are `factor` times steeper, if each row stayed on its piece. `minimise` can go on from there.
  // The last loss must outlive the step.
  void steepen(Work& work, Loss& steeper, double factor);

  [[nodiscard]] const Matrix& weights() const { return state_.weights; }
  [[nodiscard]] Stop stop() const {
    return {reason_.value_or(StopReason::iteration_limit), iterations_};
  }

  // After separation, the direction in which the weights would grow for ever.
  [[nodiscard]] const Matrix& last_direction() const { return direction_.weights(); }

 private:
  [[nodiscard]] Matrix penalised(Matrix weights) const;
  [[nodiscard]] Eigen::Map<const Matrix> score_gradient() const;
  [[nodiscard]] bool is_separating(double movement);
  [[nodiscard]] double longest_step() const;
  [[nodiscard]] double objective(Matrix scores, double length) const;
  [[nodiscard]] bool may_stop_early();
  [[nodiscard]] double search_line(double decrement, double longest);
  void find_direction(Work& work, Accuracy accuracy);
  void take_step();
  bool move_weights(double length);
  bool release_one();

  Design& design_;
  NewtonStart state_;
  Mask held_;
  Direction direction_;
  Derivatives derivatives_;
  Matrix gradient_;

  Loss* loss_ = nullptr;
  double precision_ = 0;
  bool is_hasty_ = false;  // Whether a final result is wanted at less than full precision.
  double mass_ = 0;
  double last_movement_ = 0;
  int iterations_ = 0;
  std::optional<StopReason> reason_;
};

}  // namespace featureboost
