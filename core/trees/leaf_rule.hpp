#pragma once

#include <algorithm>
#include <cmath>

namespace featureboost {

// The values that a node may take. The step cap sets the root's, and monotone splits narrow them.
struct Bounds {
  double low = -INFINITY;
  double high = INFINITY;

  [[nodiscard]] double clamp(double value) const { return std::max(low, std::min(value, high)); }

  // A child's bounds, when the split must go in this direction (0 for any) and `middle` lies
  // between the children's values. No leaf under one child can then pass a leaf under the other.
  [[nodiscard]] Bounds child(bool is_right, int direction, double middle) const {
    if (direction == 0) return *this;
    return is_right == (direction > 0) ? Bounds{middle, high} : Bounds{low, middle};
  }
};

// Newton's step -G / (H + l2).
[[nodiscard]] inline double newton_step(double gradient, double hessian, double l2) {
  return hessian + l2 > 0 ? -gradient / (hessian + l2) : 0;
}

// Twice what the loss falls by, to second order, if a node takes this value. At Newton's step it is
// G^2 / (H + l2). A split's gain is its children's worth less its own.
[[nodiscard]] inline double worth(double gradient, double hessian, double l2, double value) {
  return -value * (2 * gradient + (hessian + l2) * value);
}

}  // namespace featureboost
