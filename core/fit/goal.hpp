// What a search for a boost should reach.

#pragma once

#include "base/value.hpp"
#include "problem/boost.hpp"

namespace featureboost {

enum class Aim { weight, share, cost, unmeasurable_cost };

struct Goal {
  NamedBoost lever;
  Aim aim = Aim::weight;
  double wanted = 0;
  bool splits = true;  // Whether it is met in compare's model, or else in fit's.
  double direction = 1;
};

// Throws Error if it is not well formed.
[[nodiscard]] Goal read_goal(const Value& given);

}  // namespace featureboost
