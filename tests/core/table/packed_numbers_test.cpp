#include "table/packed_numbers.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/random.hpp"

namespace featureboost {

TEST_CASE("packed numbers come back exactly, in any order, and in few bytes") {
  Random random(3);
  struct Kind {
    const char* name;
    double bytes_each;
    std::function<double()> draw;
  };
  const std::vector<Kind> kinds{
      {"flags", 1, [&] { return random.below(2); }},
      {"the edges of a byte", 2, [&] { return random.below(257) - 128.0; }},
      {"prices", 2, [&] { return random.below(30'000) / 100.0; }},
      {"the edges of two bytes", 4, [&] { return -1.0 * random.below(500) - 32'700; }},
      {"six decimals", 4, [&] { return (random.below(2'000'000) - 1e6) / 1e6; }},
      {"nine decimals", 4, [&] { return random.below(2'147'483'647) / 1e9; }},
      {"the edges of four bytes", 8, [&] { return -1.0 * random.below(500) - 2'147'483'600; }},
      {"mostly zeros", 2, [&] { return random.below(20) == 0 ? random.fraction() : 0; }},
      {"any size", 8, [&] { return std::ldexp(random.fraction(), random.below(2000) - 1000.0); }},
  };
  for (const Kind& kind : kinds) {
    INFO(std::string(kind.name));
    std::vector<double> values(5000);
    PackedNumbers packed;
    for (double& value : values)
      packed.push_back(value = random.below(30) == 0 ? NAN : kind.draw());
    packed.close();

    std::vector<std::uint32_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order).last(2500));
    std::swap(order[600], order[601]);
    order[1100] = order[1101];
    const std::vector<double> gathered = packed.gather(order);
    const auto is_same = [&](double found, std::uint32_t i) {
      return found == values[i] || (std::isnan(found) && std::isnan(values[i]));
    };
    CHECK(std::equal(gathered.begin(), gathered.end(), order.begin(), order.end(), is_same));
    const auto is_nan = [](double value) { return std::isnan(value); };
    CHECK(packed.nan_count() == std::count_if(values.begin(), values.end(), is_nan));
    CHECK(packed.byte_count() <= (kind.bytes_each + 0.1) * values.size());
  }
}

}  // namespace featureboost
