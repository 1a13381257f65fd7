#include "model/descent.hpp"

#include <algorithm>
#include <array>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

using Step = Routes::Step;

// Down to here, testing every row at every node is quicker than following each row's own path.
constexpr int top_levels = 4;

// The nodes of a tree's first levels, and which of them each row has reached.
struct Top {
  static constexpr std::size_t most_steps = 2 << top_levels;

  std::array<const Step*, most_steps> steps;
  std::int8_t count;
  std::array<std::uint8_t, Routes::block_rows> places;
};

// Joins two masks into one whose lanes are half as wide. None may be narrower than two bytes.
Bytes16 join(Bytes16 a, Bytes16 b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_narrow_s_i8x16_i16x8(__builtin_bit_cast(Short8, a),
                                             __builtin_bit_cast(Short8, b));
#else
  return __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
#endif
}

// Step::side for 16 rows, where the step has a threshold.
Bytes16 sides_by_value(const double* values, double threshold) {
  const auto two = [&](int i) {
    return __builtin_bit_cast(Bytes16, load<Double2>(values + i) >= threshold);
  };
  const auto eight = [&](int i) {
    return join(join(two(i), two(i + 2)), join(two(i + 4), two(i + 6)));
  };
  return -join(eight(0), eight(8));
}

// The same where it has slots.
Bytes16 sides_by_slot(const Step& step, std::size_t row) {
  auto slots = load<Bytes16>(step.slot_bytes() + row);
  Bytes16 sides{};
  for (std::size_t first = 0; first < step.slot_count; first += 16, slots -= 16)
    sides |= look_up(load<Bytes16>(step.right_slots + first), slots);
  return sides;
}

// Moves the rows that are at place `from` to `left`, or to the place after it.
void split_rows(const Step& step, std::int8_t from, std::int8_t left, std::size_t rows, Top& top) {
  const Bytes16 move = Bytes16{} + static_cast<std::int8_t>(left - from);
  const auto split_by = [&](auto sides_at) {
#pragma clang loop unroll(disable)
    for (std::size_t row = 0; row < rows; row += 16) {
      const auto places = load<Bytes16>(&top.places[row]);
      store(&top.places[row], places + ((places == from) & (move + sides_at(row))));
    }
  };
  if (step.right_slots) return split_by([&](std::size_t row) { return sides_by_slot(step, row); });
  split_by([lane = step.lane, threshold = step.threshold](std::size_t row) {
    return sides_by_value(lane + row, threshold);
  });
}

// Returns how many levels every row has gone down.
int descend_top(const Routes::Tree& tree, std::size_t rows, Top& top) {
  top.steps[0] = tree.root;
  top.places.fill(0);
  const int levels = std::min(tree.depth, top_levels);
  std::int8_t& count = top.count = 1;
  std::int8_t place = 0;
  for (int level = 0; level < levels; ++level) {
    for (const std::int8_t end = count; place < end; ++place) {
      const Step& step = *top.steps[place];
      if (step.is_leaf()) continue;
      if (step.slot_count > 256) return level;
      split_rows(step, place, count, rows, top);
      top.steps[count++] = step.left;
      top.steps[count++] = step.left + 1;
    }
  }
  return levels;
}

[[gnu::noinline]] void add_top_values(const Top& top, std::size_t rows, double* sums) {
  std::array<double, Top::most_steps> values;
  for (std::int8_t place = 0; place < top.count; ++place) values[place] = top.steps[place]->value;
  const std::uint8_t* place = top.places.data();
#pragma clang loop vectorize(disable) unroll_count(4)
  for (double& sum : std::span(sums, rows)) sum += values[*place++];
}

// Moves several rows on together, so that no step waits on the one before, and with no branch to
// mispredict.
template <std::size_t Count, bool MayTestLevels>
void descend(const Top& top, int levels, std::size_t first, double* sums) {
  std::array<const Step*, Count> at;
  for (std::size_t i = 0; i < Count; ++i) at[i] = top.steps[top.places[first + i]];
  for (; levels > 0; --levels) {
#pragma clang loop unroll(full)
    for (std::size_t i = 0; i < Count; ++i)
      at[i] = at[i]->left + at[i]->template side<MayTestLevels>(first + i);
  }
#pragma clang loop unroll(full)
  for (std::size_t i = 0; i < Count; ++i) sums[first + i] += at[i]->value;
}

template <bool MayTestLevels>
[[gnu::noinline]] void descend_rest(const Top& top, int levels, std::size_t rows, double* sums) {
  constexpr std::size_t batch = 8;
  std::size_t row = 0;
  for (; row + batch <= rows; row += batch) descend<batch, MayTestLevels>(top, levels, row, sums);
  for (; row < rows; ++row) descend<1, MayTestLevels>(top, levels, row, sums);
}

}  // namespace

void add_leaf_values(const Routes::Tree& tree, std::size_t rows, double* sums) {
  Top top;
  const int levels = descend_top(tree, rows, top);
  if (levels == tree.depth) return add_top_values(top, rows, sums);
  (tree.tests_levels ? descend_rest<true> : descend_rest<false>)(top, tree.depth - levels, rows,
                                                                 sums);
}

}  // namespace featureboost
