#include "trees/grower.hpp"

#include <algorithm>
#include <utility>

#include "trees/partition.hpp"

namespace featureboost {
namespace {

// Rows times features that one call of advance goes through, roughly.
constexpr std::size_t work_per_advance = 4'000'000;

// A node's rows are scattered over the whole table. Where that is far larger than the caches, up to
// this many nodes go through it together, a stretch of rows at a time.
constexpr std::size_t most_together = 16;
constexpr std::uint32_t stretch_rows = 1 << 15;

// Brings memory into the cache from end to end, which is quicker than each node fetching its part.
[[gnu::noinline]] void fetch(const void* first, std::size_t bytes) {
  const auto* memory = static_cast<const volatile std::uint8_t*>(first);
#pragma clang loop unroll_count(4)
  for (std::size_t byte = 0; byte < bytes; byte += cache_line) static_cast<void>(memory[byte]);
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
  rows_ = sample;
  scales_ = pack(gradients, hessians, limits.l2, cells_);
  const double least_hessian = limits.row_weights.empty() ? limits.least_weight : 0;
  bool any_many_levels = false;
  for (std::size_t feature = 0; feature < features.size(); ++feature)
    any_many_levels = any_many_levels || has_many_levels(features[feature]);
  rules_ = {.l2 = limits.l2 * scales_.hessian,
            .least_weight = std::max(1.0, least_hessian * scales_.hessian),
            .directions = limits.directions,
            .noise = any_many_levels ? noise_of(cells_) : 0,
            .boosted_bins = limits.boosted_bins,
            .least_row_weight = limits.least_weight,
            .row_weights = limits.row_weights};
  const double cap = limits.max_step * scales_.gradient / scales_.hessian;

  tree_.nodes.assign(1, {.rows = static_cast<std::uint32_t>(rows_.chosen.size())});
  Histogram histogram = empty_histogram();
  histogram.add(cells_, rows_.chosen, room_);
  histogram.finish();
  open_.clear();
  open_.push_back({0, 0, rows_.chosen, rows_.others, histogram.total(), {-cap, cap}});
  open_.back().histogram = std::move(histogram);
}

std::vector<double> Grower::root_gains(std::size_t feature) const {
  const Open& root = open_.front();
  std::vector<double> gains = gains_by_cut(*features_, root.histogram, root.total, root.chosen,
                                           root.bounds, rules_, feature);
  for (double& gain : gains) gain = scales_.real_gain(gain);
  return gains;
}

bool Grower::advance() {
  const std::size_t together = cells_.size() > 4 * stretch_rows ? most_together : 1;
  for (std::size_t done = 0; done < work_per_advance && !open_.empty();) {
    while (unbuilt_.size() < together && !open_.empty()) {
      Open open = std::move(open_.back());
      open_.pop_back();
      done += (open.chosen.size() + most_bins) * features_->size();
      split(std::move(open));
    }
    build_histograms();
  }
  return !open_.empty();
}

Histogram Grower::empty_histogram() {
  Histogram histogram;
  if (!spare_histograms_.empty()) {
    histogram = std::move(spare_histograms_.back());
    spare_histograms_.pop_back();
  }
  histogram.clear(*features_);
  return histogram;
}

bool Grower::can_split(const Open& open) const {
  return open.chosen.size() > 1 && hessian_of(open.total) >= 2 * rules_.least_weight;
}

void Grower::close(Open& open) {
  spare_histograms_.push_back(std::move(open.histogram));
  assign_rows(open);
}

void Grower::assign_rows(const Open& open) {
  for (const std::uint32_t row : open.chosen) tree_.leaf_of[row] = open.node;
  for (const std::uint32_t row : open.others) tree_.leaf_of[row] = open.node;
}

void Grower::split(Open open) {
  if (!can_split(open)) return close(open);
  const std::optional<Split> split =
      splitter_.find(*features_, open.histogram, open.total, open.chosen, open.bounds, rules_);
  if (!split) return close(open);

  const std::uint32_t left = tree_.nodes.size();
  tree_.nodes.resize(left + 2);
  GrownNode& node = tree_.nodes[open.node];
  node.left = left;
  node.split = *split;
  node.split.gain = scales_.real_gain(split->gain);
  if (open.depth + 1 < depth_) return open_children(std::move(open), *split, left);
  spare_histograms_.push_back(std::move(open.histogram));

  const std::uint8_t* bins = (*features_)[split->feature].column.data();
  const std::size_t right_rows =
      assign_leaves(open.chosen, bins, split->goes_right.data(), left, tree_.leaf_of.data());
  assign_leaves(open.others, bins, split->goes_right.data(), left, tree_.leaf_of.data());
  tree_.nodes[left].rows = open.chosen.size() - right_rows;
  tree_.nodes[left + 1].rows = right_rows;
}

void Grower::open_children(Open parent, const Split& split, std::uint32_t left) {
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

  tree_.nodes[larger.node].rows = larger.chosen.size();
  tree_.nodes[smaller.node].rows = smaller.chosen.size();
  larger.histogram = std::move(parent.histogram);
  if (can_split(larger) || can_split(smaller)) {
    smaller.histogram = empty_histogram();
    unbuilt_.push_back({std::move(larger), std::move(smaller)});
  } else {
    close(larger);
    assign_rows(smaller);
  }
}

void Grower::build_histograms() {
  const std::size_t width = features_->row_bytes();
  std::size_t wanted = 0;
  for (const Siblings& siblings : unbuilt_) wanted += siblings.smaller.chosen.size();
  const bool wants_most_lines =
      unbuilt_.size() > 1 && 2 * width <= cache_line && 4 * wanted >= cells_.size();
  for (std::uint32_t first = 0; first < cells_.size(); first += stretch_rows) {
    if (wants_most_lines) {
      const std::size_t count = std::min<std::size_t>(stretch_rows, cells_.size() - first);
      fetch(&cells_[first], count * sizeof(Cell));
      fetch(features_->dense_row(first), count * width);
    }
    for (Siblings& siblings : unbuilt_) {
      const Rows rows = siblings.smaller.chosen;
      const auto from = std::lower_bound(rows.begin(), rows.end(), first);
      const auto to = std::lower_bound(from, rows.end(), first + stretch_rows);
      siblings.smaller.histogram.add(cells_, rows.subspan(from - rows.begin(), to - from), room_);
    }
  }
  for (auto& [larger, smaller] : unbuilt_) {
    smaller.histogram.finish();
    larger.histogram.subtract(smaller.histogram);
    open_.push_back(std::move(larger));
    open_.push_back(std::move(smaller));
  }
  unbuilt_.clear();
}

}  // namespace featureboost
