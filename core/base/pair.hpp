#pragma once

#include <cstddef>

namespace featureboost {

// The same thing for each of a comparison's two models.
template <class T>
struct Pair {
  T baseline{};
  T boosted{};

  [[nodiscard]] T& operator[](std::size_t side) { return side == 0 ? baseline : boosted; }
  [[nodiscard]] const T& operator[](std::size_t side) const {
    return side == 0 ? baseline : boosted;
  }
};

}  // namespace featureboost
