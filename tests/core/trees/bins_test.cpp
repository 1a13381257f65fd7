#include "trees/bins.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace featureboost {
namespace {

std::vector<std::size_t> sizes_of(const BinnedFeature& feature) {
  std::vector<std::size_t> sizes(feature.bin_count);
  for (const std::uint8_t bin : feature.column) ++sizes[bin];
  return sizes;
}

}  // namespace

TEST_CASE("each of 255 distinct values gets a bin, however rare it is") {
  std::vector<double> values(100'000, 7);
  for (std::size_t i = 0; i < 254; ++i) values[i * 391] = 1e9 + i;
  values[1] = NAN;
  const BinnedFeature feature = bin_numbers(values);
  CHECK(feature.bin_count == most_bins);
  CHECK(feature.column[1] == missing_bin);
  for (std::size_t bin = 1; bin < most_bins; ++bin) CHECK(feature.low[bin] == feature.high[bin]);
}

TEST_CASE("bins ascend, and one common value does not starve the rest") {
  Random random(2);
  std::vector<double> values(60'000);
  for (double& value : values)
    value = random.below(2) == 0 ? 0 : std::tan(3 * random.fraction() - 1.5);
  const BinnedFeature feature = bin_numbers(values);
  const std::vector<std::size_t> sizes = sizes_of(feature);
  CHECK(feature.bin_count >= 250);
  for (std::size_t bin = 1; bin < feature.bin_count; ++bin) {
    if (bin > 1) CHECK(feature.high[bin - 1] < feature.low[bin]);
    const bool holds_zero = feature.low[bin] <= 0 && feature.high[bin] >= 0;
    CHECK((holds_zero ? feature.low[bin] == feature.high[bin] : sizes[bin] < 2 * 30'000 / 254));
  }
}

TEST_CASE("of too many levels, the rarest share the last bin") {
  std::vector<double> codes;
  for (int level = 0; level < 300; ++level) codes.insert(codes.end(), level < 46 ? 1 : 2, level);
  const BinnedFeature feature = bin_levels(codes, 300);
  CHECK(feature.has_pool());
  CHECK(sizes_of(feature).back() == 46);
  CHECK(feature.levels[feature.column.back()] == 299);
}

}  // namespace featureboost
