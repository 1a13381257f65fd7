// Which rows each round learns from, and which are kept back to judge early stopping.

#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "trees/grower.hpp"

namespace featureboost {

class RowSampler {
 public:
  // With `watches`, keeps back a seeded tenth of the rows. Throws Error if there are too few.
  RowSampler(const Labels& labels, double share, bool watches, std::uint32_t seed);

  // The labels with a weight of 0 on the rows kept back, and with a weight of 0 on all others.
  [[nodiscard]] const Labels& learning() const { return learning_; }
  [[nodiscard]] const Labels& watched() const { return watched_; }

  // Row weights that average under 0.1, as those that sum to 1 do, could never fill a leaf. They
  // are scaled to average 1.
  [[nodiscard]] bool is_rescaled() const { return is_rescaled_; }
  [[nodiscard]] double lightest_weight() const { return lightest_weight_; }

  // Chooses the next round's rows: `share` of those that learn, and at least one.
  void draw();
  [[nodiscard]] const RowSample& sample() const { return sample_; }

 private:
  Labels learning_;
  Labels watched_;
  double lightest_weight_;
  bool is_rescaled_ = false;
  std::size_t available_ = 0;
  std::size_t wanted_ = 0;
  Random random_;
  RowSample sample_;
};

}  // namespace featureboost
