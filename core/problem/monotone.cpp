#include "problem/monotone.hpp"

#include "base/wording.hpp"

namespace featureboost {

std::vector<int> directions(const Problem& problem, const Monotone& monotone, std::size_t output) {
  std::vector<int> signs(problem.features.size());
  for (const auto& [name, sign] : monotone) {
    const std::size_t feature =
        problem.feature_index(name, "Cannot make {} monotone", "bad-option");
    if (problem.features[feature].column->has_levels()) {
      throw Error("bad-option",
                  fill("Cannot make {} monotone: its levels have no order.", {quote(name)}), name);
    }
    signs[feature] = output == problem.labels().boosted_output ? sign : -sign;
  }
  return signs;
}

}  // namespace featureboost
