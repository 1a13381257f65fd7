// Chooses which size of boost to try next. A trial's miss is below 0 while it falls short of the
// goal, and above 0 once it has gone past. Trees make the miss jagged, so nothing here takes it to
// be smooth or steadily rising.

#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace featureboost {

struct Trial {
  double size;
  double miss;
};

struct SearchPlan {
  std::vector<double> ladder;      // Ascending sizes to try until the goal is passed.
  bool is_smooth = false;          // Trials are then cheap too, so the search goes on for longer.
  double precision = 0.01;         // Of a limit, relative to its size.
  double certain_from = INFINITY;  // Below this size, one trial past a limit may be chance.
};

// Each of these takes the trials so far, the first of size 0, and gives nothing once it is done.

// Looks for a miss of 0.
[[nodiscard]] std::optional<double> next_toward_zero(std::span<const Trial> trials,
                                                     const SearchPlan& plan);

// Looks for the largest size that does not go past.
[[nodiscard]] std::optional<double> next_toward_limit(std::span<const Trial> trials,
                                                      const SearchPlan& plan);

[[nodiscard]] Trial nearest_zero(std::span<const Trial> trials);

// The largest trial that does not go past, and the least larger one, which does.
struct Bracket {
  std::optional<Trial> within;
  std::optional<Trial> past;
};

[[nodiscard]] Bracket bracket_of(std::span<const Trial> trials);

}  // namespace featureboost
