#include "trees/histogram.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/lanes.hpp"
#include "base/order.hpp"

namespace featureboost {
namespace {

// One pass over some rows fills this many features' histograms, which then fit in the L1 cache.
constexpr std::size_t most_per_pass = 14;

// Rows go through every pass in blocks of this many, which stay in the L2 cache.
constexpr std::size_t block_rows = 2048;

using Pass = void (*)(const std::uint8_t* bins, std::size_t width, std::span<const Cell> cells,
                      Cell* sums);

template <std::size_t Count>
void accumulate(const std::uint8_t* bins, std::size_t width, std::span<const Cell> cells,
                Cell* sums) {
  for (const Cell cell : cells) {
#pragma clang loop unroll(full)
    for (std::size_t feature = 0; feature < Count; ++feature)
      (sums + bins[feature])[feature * Histogram::stride] += cell;
    bins += width;
  }
}

template <std::size_t... Index>
constexpr std::array<Pass, most_per_pass> list_passes(std::index_sequence<Index...> /*indices*/) {
  return {&accumulate<Index + 1>...};
}

void add_block(const std::uint8_t* bins, std::size_t width, std::span<const Cell> cells,
               Cell* sums) {
  constexpr std::array passes = list_passes(std::make_index_sequence<most_per_pass>());
  for (std::size_t first = 0; first < width; first += most_per_pass) {
    passes[std::min(most_per_pass, width - first) - 1](bins + first, width, cells,
                                                       sums + first * Histogram::stride);
  }
}

// WebAssembly cannot prefetch, but this loop is short enough for its cache misses to overlap.
[[gnu::noinline]] void copy_rows(const FeatureSet& features, const Cell* cells, Rows rows,
                                 std::uint8_t* block_bins, Cell* block_cells) {
  const std::size_t width = features.size();
  const std::uint8_t* first_row = features.row(0);
  for (const std::uint32_t row : rows) {
    const std::uint8_t* bins = first_row + row * width;
    store(block_bins, load<Int4>(bins));
#pragma clang loop unroll(disable)
    for (std::size_t byte = 16; byte < width; byte += 16)
      store(block_bins + byte, load<Int4>(bins + byte));
    block_bins += width;
    *block_cells++ = cells[row];
  }
}

}  // namespace

FeatureSet::FeatureSet(const Bins& bins, std::size_t first, std::size_t count)
    : first_(first), features_(bins.data() + first, count) {
  std::vector<double> bin_counts;
  for (std::uint32_t feature = 0; feature < count; ++feature) {
    if (features_[feature].is_category()) continue;
    numbers_.push_back(feature);
    bin_counts.push_back(features_[feature].bin_count);
  }
  numbers_ = take(numbers_, ascending(bin_counts));

  const std::size_t rows = features_[0].column.size();
  bytes_.resize(rows * count + 16);
  for (std::size_t start = 0; start < rows; start += block_rows) {
    const std::size_t end = std::min(rows, start + block_rows);
    for (std::size_t feature = 0; feature < count; ++feature) {
      const std::uint8_t* column = features_[feature].column.data();
      std::uint8_t* target = bytes_.data() + feature;
      for (std::size_t index = start; index < end; ++index) target[index * count] = column[index];
    }
  }
}

Cell Histogram::total(const FeatureSet& features) const {
  return std::accumulate(of(0), of(0) + features[0].bin_count, Cell{0});
}

void Histogram::build(const FeatureSet& features, std::span<const Cell> cells, Rows rows,
                      RowBlock& room) {
  if (std::exchange(last_features_, &features) != &features) {
    cells_.assign(features.size() * stride, 0);
    room.bins.resize(block_rows * features.size() + 16);
    room.cells.resize(block_rows);
  }
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    std::fill_n(cells_.data() + feature * stride, features[feature].bin_count, 0);
  }
  for (std::size_t start = 0; start < rows.size(); start += block_rows) {
    const Rows block = rows.subspan(start, std::min(block_rows, rows.size() - start));
    if (block.back() - block.front() + 1 == block.size()) {
      add_block(features.row(block.front()), features.size(),
                cells.subspan(block.front(), block.size()), cells_.data());
    } else {
      copy_rows(features, cells.data(), block, room.bins.data(), room.cells.data());
      add_block(room.bins.data(), features.size(), {room.cells.data(), block.size()},
                cells_.data());
    }
  }
}

void Histogram::subtract(const FeatureSet& features, const Histogram& part) {
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    Cell* whole = cells_.data() + feature * stride;
    const Cell* taken = part.of(feature);
    const std::size_t bins = features[feature].bin_count;
    for (std::size_t bin = 0; bin < bins; bin += 4) {
      store(whole + bin, load<Int4>(whole + bin) - load<Int4>(taken + bin));
      store(whole + bin + 2, load<Int4>(whole + bin + 2) - load<Int4>(taken + bin + 2));
    }
  }
}

}  // namespace featureboost
