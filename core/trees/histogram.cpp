#include "trees/histogram.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/lanes.hpp"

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
      (sums + bins[feature])[feature * FeatureSet::cells_per_feature] += cell;
    bins += width;
  }
}

template <std::size_t... Index>
constexpr std::array<Pass, most_per_pass> list_passes(std::index_sequence<Index...> /*indices*/) {
  return {&accumulate<Index + 1>...};
}

void add_block(const FeatureSet& features, const std::uint8_t* bins, std::span<const Cell> cells,
               Cell* sums) {
  constexpr std::array passes = list_passes(std::make_index_sequence<most_per_pass>());
  const std::size_t count = features.dense_count();
  for (std::size_t first = 0; first < count; first += most_per_pass) {
    passes[std::min(most_per_pass, count - first) - 1](
        bins + first, features.row_bytes(), cells, sums + first * FeatureSet::cells_per_feature);
  }
}

// Returns the sum of the rows' cells.
[[gnu::noinline]] Cell add_sparse(const FeatureSet& features, const Cell* cells, Rows rows,
                                  Cell* sums) {
  const std::uint32_t* starts = features.sparse_starts();
  const std::uint32_t* listed = features.sparse_cells();
  Cell total = 0;
  for (const std::uint32_t row : rows) {
    const Cell cell = cells[row];
    total += cell;
    const std::uint32_t* end = listed + starts[row + 1];
#pragma clang loop unroll(disable)
    for (const std::uint32_t* entry = listed + starts[row]; entry != end; ++entry)
      sums[*entry] += cell;
  }
  return total;
}

// WebAssembly cannot prefetch, but this loop is short enough for its cache misses to overlap.
template <std::size_t Vectors>
[[gnu::noinline]] void copy_rows(const FeatureSet& features, const Cell* cells, Rows rows,
                                 std::uint8_t* block_bins, Cell* block_cells) {
  const std::size_t width = features.row_bytes();
  const std::uint8_t* first_row = features.dense_row(0);
#pragma clang loop unroll_count(2)
  for (const std::uint32_t row : rows) {
    const std::uint8_t* bins = first_row + row * width;
    for (std::size_t byte = 0; byte < (Vectors > 0 ? 16 * Vectors : width); byte += 16)
      store(block_bins + byte, load<Int4>(bins + byte));
    block_bins += width;
    *block_cells++ = cells[row];
  }
}

void add_dense(const FeatureSet& features, std::span<const Cell> cells, Rows rows, RowBlock& room,
               Cell* sums) {
  const std::size_t width = features.row_bytes();
  room.bins.resize(block_rows * width + 16);
  room.cells.resize(block_rows);
  const auto copy = width <= 16 ? copy_rows<1> : width <= 32 ? copy_rows<2> : copy_rows<0>;
  for (std::size_t start = 0; start < rows.size(); start += block_rows) {
    const Rows block = rows.subspan(start, std::min(block_rows, rows.size() - start));
    if (block.back() - block.front() + 1 == block.size()) {
      add_block(features, features.dense_row(block.front()),
                cells.subspan(block.front(), block.size()), sums);
    } else {
      copy(features, cells.data(), block, room.bins.data(), room.cells.data());
      add_block(features, room.bins.data(), {room.cells.data(), block.size()}, sums);
    }
  }
}

}  // namespace

Cell Histogram::total() const {
  return std::accumulate(of(0), of(0) + (*features_)[0].bin_count, Cell{0});
}

void Histogram::clear(const FeatureSet& features) {
  if (std::exchange(features_, &features) != &features)
    cells_.assign(features.size() * FeatureSet::cells_per_feature, 0);
  for (std::size_t feature = 0; feature < features.size(); ++feature)
    std::fill_n(cells_.data() + features.first_cell(feature), features[feature].bin_count, 0);
  sparse_total_ = 0;
}

void Histogram::add(std::span<const Cell> cells, Rows rows, RowBlock& room) {
  const FeatureSet& features = *features_;
  if (features.dense_count() > 0) add_dense(features, cells, rows, room, cells_.data());
  if (!features.sparse().empty())
    sparse_total_ += add_sparse(features, cells.data(), rows, cells_.data());
}

void Histogram::finish() {
  const FeatureSet& features = *features_;
  for (const auto [feature, usual_bin] : features.sparse()) {
    Cell* own = cells_.data() + features.first_cell(feature);
    own[usual_bin] =
        sparse_total_ - std::accumulate(own, own + features[feature].bin_count, Cell{0});
  }
}

void Histogram::subtract(const Histogram& part) {
  const FeatureSet& features = *features_;
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    Cell* whole = cells_.data() + features.first_cell(feature);
    const Cell* taken = part.of(feature);
    const std::size_t bins = features[feature].bin_count;
    for (std::size_t bin = 0; bin < bins; bin += 4) {
      store(whole + bin, load<Int4>(whole + bin) - load<Int4>(taken + bin));
      store(whole + bin + 2, load<Int4>(whole + bin + 2) - load<Int4>(taken + bin + 2));
    }
  }
}

}  // namespace featureboost
