// Training minimises L(y, f(x) - o(x)) while the model serves f(x), so f has to grow by the offset
//
//   o(x) = sum over k of c_k (x_k - m_k)
//
// to fit the same labels. Learners start their scores from -o, and no loss knows about boosts.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace featureboost {

// m_k is the training mean of x_k, or 0.
enum class Anchor { mean, zero };

// As the user asks for it.
struct NamedBoost {
  std::string feature;
  std::optional<std::string> level;
  double strength = 0;
};

struct Boost {
  std::size_t feature = 0;
  std::optional<std::size_t> level{};  // x_k is then this level's 0/1 indicator.
  double strength = 0;                 // c_k, in score units per unit of x_k.

  bool operator==(const Boost&) const = default;
};

// Throws Error if a boost names no feature or level of the training rows.
[[nodiscard]] std::vector<Boost> find_boosts(const Problem& problem,
                                             std::span<const NamedBoost> named);

[[nodiscard]] bool any_strength(std::span<const Boost> boosts);

// x_k - m_k for each training row. A missing x_k counts as the training mean.
[[nodiscard]] std::vector<double> lever_values(const Problem& problem, const Boost& boost,
                                               Anchor anchor);

// The scores that learners start from: -o for the boosted output, and 0 for any other.
[[nodiscard]] std::vector<double> starting_scores(const Problem& problem,
                                                  std::span<const Boost> boosts, Anchor anchor);

}  // namespace featureboost
