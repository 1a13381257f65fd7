// Solves (H + l2 I) u = g for one output's free columns, where H is a Gram matrix of the design and
// the intercept has no penalty. If many u do, it gives the one whose other entries have least norm.

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "linear/design.hpp"

namespace featureboost {

struct Factor {
  // Takes g and returns u, both for all columns. Those that are not free get 0. Null if H could not
  // be factored.
  std::function<Vector(const Vector&)> solve{};
  double independence = 0;  // As Cholesky's, where that is known.
};

// Ascending, from the intercept's.
using FreeColumns = std::vector<Index>;

// By Cholesky's method. That the levels of a category sum to 1 does not count against them.
[[nodiscard]] Factor factor_gram(const Design& design, Matrix gram, double l2,
                                 const FreeColumns& free);

// A factor for H = scale X' diag(row weights) X, which the next fit may want again.
struct DesignFactor : Factor {
  struct System {
    double scale;
    double l2;
    FreeColumns free;

    bool operator==(const System&) const = default;
  };

  // Each is slower than the last, and takes columns that are nearer to depending on each other.
  enum class Source { rough_gram, gram, singular_gram, root };

  System system;
  Source source = Source::gram;
};

// Queues the factor, from the quickest source that is sound.
[[nodiscard]] std::shared_ptr<const DesignFactor> queue_factor(Work& work, Design& design,
                                                               const DesignFactor::System& system);

}  // namespace featureboost
