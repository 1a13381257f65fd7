#pragma once

#include <functional>

#include "from_js.hpp"
#include "to_js.hpp"

namespace featureboost {

// Runs the call and returns its value or a Failure. Every binding goes through here: an exception
// that reached JavaScript would have no message, and would leave the C++ stack pointer behind.
[[nodiscard]] Js outcome(const std::function<Js()>& call);

}  // namespace featureboost
