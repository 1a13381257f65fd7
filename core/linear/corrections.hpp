// What earlier searches found out about the Hessian, kept as limited-memory BFGS updates to a
// preconditioner. Without them, each search would spend its first passes finding the same again.

#pragma once

#include <functional>
#include <vector>

#include "linear/design.hpp"

namespace featureboost {

class Corrections {
 public:
  // A step, and the Hessian times it.
  void add(const Matrix& step, Matrix product);

  // Puts what was added to use. A preconditioner must not change during a search.
  void adopt();

  void clear();

  // Applies the corrected form of the preconditioner `solve`.
  [[nodiscard]] Matrix apply(Matrix residual, const std::function<void(Matrix&)>& solve) const;

 private:
  struct Update {
    Matrix step;
    Matrix product;
    double curvature;
  };

  std::vector<Update> updates_;
  std::size_t adopted_ = 0;
};

}  // namespace featureboost
