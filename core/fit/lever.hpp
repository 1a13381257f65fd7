// One feature or level whose boost is tried at several strengths, or asked about.

#pragma once

#include <string>
#include <vector>

#include "fit/trainer.hpp"

namespace featureboost {

// Reads `feature` and `level`. Throws Error if the details hold any name but those and `others`.
[[nodiscard]] NamedBoost read_lever(const Value& details, std::vector<std::string_view> others);

// Throws Error if the prepared request could not boost it.
[[nodiscard]] Boost find_lever(const Request& request, const NamedBoost& lever);

// Gives the lever this strength in the request, and leaves its other boosts as they are.
void set_lever(Request& request, NamedBoost lever, double strength);

}  // namespace featureboost
