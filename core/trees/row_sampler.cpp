#include "trees/row_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "problem/split.hpp"

namespace featureboost {

RowSampler::RowSampler(const Labels& labels, double share, bool watches, std::uint32_t seed)
    : learning_(labels),
      lightest_weight_(*std::min_element(labels.weights.begin(), labels.weights.end())),
      random_(seed) {
  const double mean_weight =
      std::accumulate(labels.weights.begin(), labels.weights.end(), 0.0) / labels.size();
  is_rescaled_ = mean_weight < 0.1;
  if (is_rescaled_) {
    for (double& weight : learning_.weights) weight /= mean_weight;
    lightest_weight_ /= mean_weight;
  }
  if (watches) {
    watched_ = labels;
    const std::vector<bool> kept_back = hold_at_random(labels, 0.1, random_.below(UINT32_MAX));
    for (std::size_t row = 0; row < labels.size(); ++row)
      (kept_back[row] ? learning_ : watched_).weights[row] = 0;
  }
  available_ = labels.size() - std::count(learning_.weights.begin(), learning_.weights.end(), 0);
  wanted_ = std::max(1.0, std::round(share * available_));
}

void RowSampler::draw() {
  if (wanted_ == available_ && !sample_.chosen.empty()) return;
  // Taking each row with probability wanted / left gives an exact count, in order.
  std::vector<std::uint32_t>& chosen = sample_.chosen;
  std::vector<std::uint32_t>& others = sample_.others;
  chosen.resize(wanted_ + 1);
  others.resize(learning_.size() - wanted_ + 1);
  std::size_t taken = 0;
  std::size_t left = available_;
  for (std::uint32_t row = 0; row < learning_.size(); ++row) {
    chosen[taken] = others[row - taken] = row;
    if (learning_.weights[row] == 0) continue;
    const std::size_t needed = wanted_ - taken;
    taken += needed == left || random_.below(left) < needed ? 1 : 0;
    --left;
  }
  chosen.pop_back();
  others.pop_back();
}

}  // namespace featureboost
