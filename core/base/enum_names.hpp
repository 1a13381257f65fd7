#pragma once

#include <cstddef>
#include <string_view>

namespace featureboost {

// An enum that users see has an overload of names_of beside it, which lists its names in order.
template <class Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

}  // namespace featureboost
