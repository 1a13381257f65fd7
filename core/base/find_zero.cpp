#include "base/find_zero.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace featureboost {

std::optional<double> find_zero(const std::function<Tangent(double)>& function, double start,
                                double low) {
  constexpr int most_calls = 300;
  double high = INFINITY;
  double point = start;
  double last_newton = INFINITY;
  double last_step = 0;
  for (int call = 0; call < most_calls; ++call) {
    const auto [value, slope] = function(point);
    if (value == 0) return point;
    (value < 0 ? low : high) = point;
    double step = std::abs(value) / slope;
    const bool stalled = step > 0.4 * std::exchange(last_newton, step);
    if (std::isfinite(high - low)) {
      if (high - low <= 1e-15 * std::max(std::abs(low), std::abs(high))) return point;
      if (stalled || !(step < high - low)) step = (high - low) / 2;
    } else {
      // Where the function is nearly flat, Newton's step would leave a bracket too wide to bisect.
      step = std::min(std::max(stalled ? 2 * last_step : 0, step), 8 * std::max(1.0, last_step));
    }
    const double next = point - std::copysign(step, value);
    if (next == point || (call + 1 == most_calls && std::isfinite(high - low))) return point;
    point = next;

    last_step = step;
  }
  return std::nullopt;
}

}  // namespace featureboost
