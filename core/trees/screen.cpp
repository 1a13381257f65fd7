// With A = H_L + l2, B = H_R + l2 and T = A + B, the children's worth is
//
//   G_L^2 / A + G_R^2 / B = G^2 / T + T (G_L - A G / T)^2 / (A B),
//
// and only the last fraction varies between splits. It has no large terms that cancel.

#include "trees/screen.hpp"

#include <algorithm>
#include <array>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

// Far more than single precision loses.
constexpr double allowance = 1.001;

struct Node {
  std::int32_t span;    // T.
  float mean;           // G / T.
  float least_product;  // A B is at least this just when both children weigh enough.
};

using Four = std::array<const Cell*, 4>;

[[gnu::noinline]] Float4 largest_fraction(const Four& cells, std::size_t bins, Int4 gradient,
                                          Int4 weight, const Node& node) {
  const Int4 span = Int4{} + node.span;
  const Float4 mean = Float4{} + node.mean;
  const Float4 least_product = Float4{} + node.least_product;
  Float4 largest{};
  // `ab` holds one bin's two hessians and then its two gradients, as does `cd`.
  const auto add_bin = [&](Int4 ab, Int4 cd) {
    const auto pairs = [](Int4 lanes) { return __builtin_bit_cast(Long2, lanes); };
    weight += __builtin_bit_cast(Int4, __builtin_shufflevector(pairs(ab), pairs(cd), 0, 2));
    gradient += __builtin_bit_cast(Int4, __builtin_shufflevector(pairs(ab), pairs(cd), 1, 3));
    const Float4 left = __builtin_convertvector(weight, Float4);
    const Float4 product = left * __builtin_convertvector(span - weight, Float4);
    const Float4 excess = __builtin_convertvector(gradient, Float4) - left * mean;
    const Int4 allowed =
        __builtin_bit_cast(Int4, excess * excess / product) & (product >= least_product);
    // Floats that are not negative are ordered as their bits are, and this maximum is the quicker.
    const Int4 best = __builtin_bit_cast(Int4, largest);
    largest = __builtin_bit_cast(Float4, allowed > best ? allowed : best);
  };
  const auto [first, second, third, fourth] = cells;
  for (std::size_t bin = 0; bin < bins; bin += 2) {
    const auto a = load<Int4>(first + bin);
    const auto b = load<Int4>(second + bin);
    const auto c = load<Int4>(third + bin);
    const auto d = load<Int4>(fourth + bin);
    add_bin(__builtin_shufflevector(a, b, 0, 4, 1, 5), __builtin_shufflevector(c, d, 0, 4, 1, 5));
    add_bin(__builtin_shufflevector(a, b, 2, 6, 3, 7), __builtin_shufflevector(c, d, 2, 6, 3, 7));
  }
  return largest;
}

}  // namespace

void screen(const FeatureSet& features, const Histogram& histogram, Cell total, double l2,
            double least_weight, std::span<double> ceilings) {
  const auto whole_l2 = static_cast<std::int32_t>(l2);  // Rounding down keeps a ceiling a ceiling.
  const double span = hessian_of(total) + 2.0 * whole_l2;
  const double gradient = gradient_of(total);
  const double least = least_weight + whole_l2;
  const Node node{static_cast<std::int32_t>(span), static_cast<float>(gradient / span),
                  static_cast<float>(least * (span - least) / allowance)};

  const std::span<const std::uint32_t> numbers = features.numbers();
  for (std::size_t start = 0; start < numbers.size(); start += 4) {
    const auto feature_in = [&](std::size_t lane) {
      return numbers[std::min(start + lane, numbers.size() - 1)];
    };
    Four cells{};
    Int4 missing_gradient{};
    Int4 missing_weight{};
    bool any_missing = false;
    for (std::size_t lane = 0; lane < 4; ++lane) {
      cells[lane] = histogram.of(feature_in(lane));
      const Cell missing = cells[lane][missing_bin];
      missing_gradient[lane] = gradient_of(missing);
      missing_weight[lane] = hessian_of(missing);
      any_missing = any_missing || missing != 0;
    }
    const std::size_t bins = features[feature_in(3)].bin_count;
    Float4 largest = largest_fraction(cells, bins, Int4{}, Int4{} + whole_l2, node);
    if (any_missing) {
      const Float4 on_right =
          largest_fraction(cells, bins, -missing_gradient, whole_l2 - missing_weight, node);
      largest = on_right > largest ? on_right : largest;
    }
    for (std::size_t lane = 0; lane < 4; ++lane) {
      ceilings[feature_in(lane)] = gradient * gradient / span + span * largest[lane] * allowance;
    }
  }
}

}  // namespace featureboost
