#pragma once

#include <functional>
#include <limits>
#include <optional>

namespace featureboost {

struct Tangent {
  double value;  // Return exactly 0 where the point is close enough.
  double slope;  // A rough one only costs more calls.
};

// Where a function that never falls crosses zero, at or above `low`. Takes Newton steps, doubling
// them until the crossing is bracketed and bisecting when they stall. The function's last call is
// at the point returned. Returns nothing if there is no crossing within reach.
[[nodiscard]] std::optional<double> find_zero(
    const std::function<Tangent(double)>& function, double start = 0,
    double low = -std::numeric_limits<double>::infinity());

}  // namespace featureboost
