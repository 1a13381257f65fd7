#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace featureboost {

// A seeded source that gives the same draws with every standard library. The standard fixes the
// engine's output, but not that of its distributions or of std::shuffle.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  // A whole number below the bound.
  std::uint32_t below(std::uint32_t bound) { return (std::uint64_t{engine_()} * bound) >> 32; }

  // A number strictly between 0 and 1.
  double fraction() { return (engine_() + 0.5) * 0x1p-32; }

  void shuffle(std::span<std::uint32_t> items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937 engine_;
};

}  // namespace featureboost
