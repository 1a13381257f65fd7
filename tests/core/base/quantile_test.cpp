#include "base/quantile.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/random.hpp"

namespace featureboost {

TEST_CASE("a weighted quantile is that of the sorted values, each repeated by its weight") {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Weighted> items(1 + random.below(trial % 10 == 0 ? 2000 : 12));
    const std::uint32_t distinct = 1 + random.below(trial % 2 == 0 ? 5 : 5000);
    std::vector<double> repeated;
    for (Weighted& item : items) {
      item = {random.below(distinct) - 2.0, 1.0 + random.below(3)};
      repeated.insert(repeated.end(), static_cast<std::size_t>(item.weight), item.value);
    }
    std::sort(repeated.begin(), repeated.end());
    const std::size_t eighths = 1 + random.below(7);
    const std::size_t place = repeated.size() * eighths / 8;
    const bool is_between = repeated.size() * eighths % 8 == 0;
    CHECK(weighted_quantile(items, eighths / 8.0) ==
          (repeated[is_between ? place - 1 : place] + repeated[place]) / 2);
  }
}

}  // namespace featureboost
