#include "trees/grower.hpp"

#include <algorithm>
#include <utility>

namespace featureboost {
namespace {

// Rows times features that one call of advance goes through, roughly.
constexpr std::size_t work_per_advance = 4'000'000;

// Moves the rows that go left to the front, keeping both sides in order. Returns their number.
// Each row is written to both sides, which is quicker than a branch that cannot be predicted.
[[gnu::noinline]] std::size_t partition(std::span<std::uint32_t> rows, const std::uint8_t* bins,
                                        const std::uint8_t* goes_right, std::uint32_t* spare) {
  std::uint32_t* left = rows.data();
  std::uint32_t* right = spare;
#pragma clang loop unroll_count(4)
  for (const std::uint32_t row : rows) {
    const std::size_t side = goes_right[bins[row]];
    *left = *right = row;
    left += 1 - side;
    right += side;
  }
  std::copy(spare, right, left);
  return left - rows.data();
}

// Sends rows to two leaves without moving them. Returns how many go right.
[[gnu::noinline]] std::size_t assign_leaves(Rows rows, const std::uint8_t* bins,
                                            const std::uint8_t* goes_right, std::uint32_t left,
                                            std::uint32_t* leaf_of) {
  std::size_t right_count = 0;
#pragma clang loop vectorize(disable) unroll_count(4)
  for (const std::uint32_t row : rows) {
    const std::uint32_t side = goes_right[bins[row]];
    leaf_of[row] = left + side;
    right_count += side;
  }
  return right_count;
}

}  // namespace

void Grower::begin(const FeatureSet& features, std::span<const double> gradients,
                   std::span<const double> hessians, const RowSample& sample,
                   const GrowthLimits& limits) {
  features_ = &features;
  depth_ = limits.depth;
  cells_.resize(gradients.size());
  spare_rows_.resize(gradients.size());
  tree_.leaf_of.resize(gradients.size());
  histograms_.resize(depth_ + 1);
  rows_ = sample;
  scales_ = pack(gradients, hessians, limits.l2, cells_);
  const double least_hessian = limits.row_weights.empty() ? limits.least_weight : 0;
  rules_ = {.l2 = limits.l2 * scales_.hessian,
            .least_weight = std::max(1.0, least_hessian * scales_.hessian),
            .directions = limits.directions,
            .noise = features.numbers().size() < features.size() ? noise_of(cells_) : 0,
            .least_row_weight = limits.least_weight,
            .row_weights = limits.row_weights};
  const double cap = limits.max_step * scales_.gradient / scales_.hessian;

  tree_.nodes.assign(1, {.rows = static_cast<std::uint32_t>(rows_.chosen.size())});
  histograms_[0].build(features, cells_, rows_.chosen, room_);
  open_.assign(1, {0, 0, rows_.chosen, rows_.others, histograms_[0].total(), {-cap, cap}});
}

std::vector<double> Grower::root_gains(std::size_t feature) const {
  const Open& root = open_.front();
  std::vector<double> gains = gains_by_cut(*features_, histograms_[0], root.total, root.chosen,
                                           root.bounds, rules_, feature);
  for (double& gain : gains) gain = scales_.real_gain(gain);
  return gains;
}

bool Grower::advance() {
  for (std::size_t done = 0; done < work_per_advance && !open_.empty();) {
    done += (open_.back().chosen.size() + most_bins) * features_->size();
    split_last();
  }
  return !open_.empty();
}

bool Grower::can_split(const Open& open) const {
  return open.chosen.size() > 1 && hessian_of(open.total) >= 2 * rules_.least_weight;
}

void Grower::close(const Open& open) {
  for (const std::uint32_t row : open.chosen) tree_.leaf_of[row] = open.node;
  for (const std::uint32_t row : open.others) tree_.leaf_of[row] = open.node;
}

void Grower::split_last() {
  const Open open = open_.back();
  open_.pop_back();
  if (!can_split(open)) return close(open);
  const std::optional<Split> split = splitter_.find(*features_, histograms_[open_.size()],
                                                    open.total, open.chosen, open.bounds, rules_);
  if (!split) return close(open);

  const std::uint32_t left = tree_.nodes.size();
  tree_.nodes.resize(left + 2);
  GrownNode& node = tree_.nodes[open.node];
  node.left = left;
  node.split = *split;
  node.split.gain = scales_.real_gain(split->gain);
  if (open.depth + 1 < depth_) return open_children(open, *split, left);

  const std::uint8_t* bins = (*features_)[split->feature].column.data();
  const std::size_t right_rows =
      assign_leaves(open.chosen, bins, split->goes_right.data(), left, tree_.leaf_of.data());
  assign_leaves(open.others, bins, split->goes_right.data(), left, tree_.leaf_of.data());
  tree_.nodes[left].rows = open.chosen.size() - right_rows;
  tree_.nodes[left + 1].rows = right_rows;
}

void Grower::open_children(const Open& parent, const Split& split, std::uint32_t left) {
  const std::uint8_t* bins = (*features_)[split.feature].column.data();
  const std::size_t chosen =
      partition(parent.chosen, bins, split.goes_right.data(), spare_rows_.data());
  const std::size_t others =
      partition(parent.others, bins, split.goes_right.data(), spare_rows_.data());
  Open larger{left,
              parent.depth + 1,
              parent.chosen.first(chosen),
              parent.others.first(others),
              split.left,
              parent.bounds.child(false, split.direction, split.middle)};
  Open smaller{left + 1,
               parent.depth + 1,
               parent.chosen.subspan(chosen),
               parent.others.subspan(others),
               parent.total - split.left,
               parent.bounds.child(true, split.direction, split.middle)};
  if (larger.chosen.size() < smaller.chosen.size()) std::swap(larger, smaller);

  // The larger child inherits the parent's histogram, less its sibling's.
  const std::size_t slot = open_.size();
  if (can_split(larger) || can_split(smaller)) {
    histograms_[slot + 1].build(*features_, cells_, smaller.chosen, room_);
    histograms_[slot].subtract(histograms_[slot + 1]);
  }
  for (const Open& child : {larger, smaller}) {
    tree_.nodes[child.node].rows = child.chosen.size();
    open_.push_back(child);
  }
}

}  // namespace featureboost
