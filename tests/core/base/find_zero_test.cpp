#include "base/find_zero.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace featureboost {

TEST_CASE("a zero is found where Newton's method alone would diverge or crawl") {
  const auto saturating = [](double x) {
    return Tangent{std::tanh(x - 5000), 1 / std::pow(std::cosh(x - 5000), 2)};
  };
  CHECK(find_zero(saturating).value_or(0) == doctest::Approx(5000).epsilon(1e-12));
  const auto steep = [](double x) { return Tangent{std::exp(x + 600) - 1, std::exp(x + 600)}; };
  CHECK(find_zero(steep).value_or(0) == doctest::Approx(-600).epsilon(1e-12));
  const auto stepped = [](double x) { return Tangent{x < 3 ? -1.0 : 1.0, 0}; };
  CHECK(find_zero(stepped).value_or(0) == doctest::Approx(3).epsilon(1e-12));
}

TEST_CASE("a function that never crosses zero has none") {
  CHECK_FALSE(find_zero([](double) { return Tangent{1, 0}; }).has_value());
}

}  // namespace featureboost
