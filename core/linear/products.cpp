#include "linear/products.hpp"

#include <array>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

constexpr std::size_t batch = 4;

template <std::size_t Count>
void multiply_some(const double* cells, std::size_t width, const double* vector, double* products) {
  std::array<Double2, Count> sums{};
  std::size_t j = 0;
#pragma clang loop unroll(disable)
  for (; j + 2 <= width; j += 2) {
    const auto two = load<Double2>(vector + j);
    for (std::size_t i = 0; i < Count; ++i) sums[i] += two * load<Double2>(cells + i * width + j);
  }
  for (std::size_t i = 0; i < Count; ++i)
    products[i] = sums[i][0] + sums[i][1] + (j < width ? vector[j] * cells[i * width + j] : 0);
}

template <std::size_t Count>
void add_some(const double* cells, std::size_t width, const double* given, double* sums) {
  const auto factors = load<std::array<double, Count>>(given);
  std::size_t j = 0;
#pragma clang loop unroll(disable)
  for (; j + 2 <= width; j += 2) {
    Double2 two = factors[0] * load<Double2>(cells + j);
    for (std::size_t i = 1; i < Count; ++i)
      two += factors[i] * load<Double2>(cells + i * width + j);
    store(sums + j, load<Double2>(sums + j) + two);
  }
  if (j == width) return;
  double last = 0;
  for (std::size_t i = 0; i < Count; ++i) last += factors[i] * cells[i * width + j];
  sums[j] += last;
}

// Half of a panel product just fills the registers.
[[gnu::noinline]] void add_half(const double* left, const double* right, std::size_t count,
                                double* square, std::size_t stride) {
  std::array<std::array<Double2, 3>, 3> sums{};
#pragma clang loop unroll(disable)
  for (; count > 0; --count, left += panel_width, right += panel_width) {
    const std::array own{load<Double2>(left), load<Double2>(left + 2), load<Double2>(left + 4)};
    for (std::size_t j = 0; j < 3; ++j) {
      for (std::size_t i = 0; i < 3; ++i) sums[j][i] += own[i] * right[j];
    }
  }
  for (std::size_t j = 0; j < 3; ++j) {
    for (std::size_t i = 0; i < 3; ++i) {
      double* pair = square + j * stride + 2 * i;
      store(pair, load<Double2>(pair) + sums[j][i]);
    }
  }
}

}  // namespace

void multiply(DenseRows rows, const double* vector, double* products) {
  const auto [cells, count, width] = rows;
  std::size_t i = 0;
  for (; i + batch <= count; i += batch)
    multiply_some<batch>(cells + i * width, width, vector, products + i);
  for (; i < count; ++i) multiply_some<1>(cells + i * width, width, vector, products + i);
}

void add_rows(DenseRows rows, const double* factors, double* sums) {
  const auto [cells, count, width] = rows;
  std::size_t i = 0;
  for (; i + batch <= count; i += batch)
    add_some<batch>(cells + i * width, width, factors + i, sums);
  for (; i < count; ++i) add_some<1>(cells + i * width, width, factors + i, sums);
}

void add_panel_product(const double* left, const double* right, std::size_t count, double* square,
                       std::size_t stride) {
  add_half(left, right, count, square, stride);
  add_half(left, right + 3, count, square + 3 * stride, stride);
}

}  // namespace featureboost
