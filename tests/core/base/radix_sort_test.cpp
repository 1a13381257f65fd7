#include "base/radix_sort.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace featureboost {

TEST_CASE("radix sort orders numbers of any sign and size") {
  Random random(1);
  std::vector<double> values(3000);
  for (double& value : values)
    value = std::ldexp(random.fraction() - 0.5, static_cast<int>(random.below(2000)) - 1000);
  std::vector<double> expected = values;
  std::sort(expected.begin(), expected.end());
  radix_sort(values);
  CHECK(values == expected);
}

}  // namespace featureboost
