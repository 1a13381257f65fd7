// On the way to a leaf, let z_k be the share of cover that passes all the tests of feature k, and
// o_k be 1 if the row does and else 0. Shapley's weights are a beta integral, so the leaf gives
// feature j its value times
//
//   the integral over t from 0 to 1 of (o_j - z_j) / F_j times the product of every F_k,
//   where F_k = z_k (1 - t) + o_k t.
//
// That is a polynomial, which a few points integrate exactly. One walk serves every leaf: each edge
// multiplies in the change in its feature's F, and is credited with the change in (o - z) / F.

#include "explain/shap.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "base/lanes.hpp"
#include "model/contributions.hpp"
#include "model/routes.hpp"

namespace featureboost {
namespace {

// Few enough for the products at every depth to stay in the L1 cache.
constexpr std::size_t block_rows = 64;

// Gauss and Legendre's rules of 2, 4, 6 and 8 points, one after another. Each entry stands for the
// pair of points t = (1 - x) / 2 and (1 + x) / 2. A rule of n pairs is exact below degree 4 n.
struct TwoPoints {
  double x;
  double weight;  // Of both together.
};

constexpr std::array<TwoPoints, 10> rules{{
    {0.5773502691896258, 1},
    {0.3399810435848563, 0.6521451548625461},
    {0.8611363115940526, 0.3478548451374539},
    {0.2386191860831969, 0.4679139345726910},
    {0.6612093864662645, 0.3607615730481386},
    {0.9324695142031520, 0.1713244923791704},
    {0.1834346424956498, 0.3626837833783620},
    {0.5255324099163290, 0.3137066458778873},
    {0.7966664774136267, 0.2223810344533745},
    {0.9602898564975362, 0.1012285362903762},
}};

// What a row does at a split: go left, go right, or neither, having failed an earlier test of the
// same feature on the way there.
constexpr std::uint8_t strayed = 2;
using Ways = std::array<std::uint8_t, block_rows>;
using PerRow = std::array<Double2, block_rows>;

// By way, then by child.
using EdgeTable = std::array<std::array<Double2, 2>, 3>;

[[gnu::noinline]] void multiply_down(const Ways& ways, const EdgeTable& ratios, const PerRow& own,
                                     PerRow& left, PerRow& right, std::size_t rows) {
  for (std::size_t i = 0; i < rows; ++i) {
    const Double2 product = own[i];
    const auto& ratio = ratios[ways[i]];
    left[i] = product * ratio[0];
    right[i] = product * ratio[1];
  }
}

[[gnu::noinline]] void sum_up(const Ways& ways, const EdgeTable& credits, const PerRow& left,
                              const PerRow& right, PerRow& own, PerRow& values, std::size_t rows) {
  for (std::size_t i = 0; i < rows; ++i) {
    const Double2 from_left = left[i];
    const Double2 from_right = right[i];
    const auto& credit = credits[ways[i]];
    values[i] += from_left * credit[0] + from_right * credit[1];
    own[i] = from_left + from_right;
  }
}

double cover_share(const Forest& forest, std::size_t node, std::size_t child) {
  const std::size_t left = forest.left[node];
  const double both = forest.cover[left] + forest.cover[left + 1];
  return both > 0 ? forest.cover[left + child] / both : 0.5;
}

double expected_value(const Forest& forest, std::size_t node) {
  if (forest.input[node] == Forest::leaf) return forest.value[node];
  return cover_share(forest, node, 0) * expected_value(forest, forest.left[node]) +
         cover_share(forest, node, 1) * expected_value(forest, forest.left[node] + 1);
}

class TreeShap {
 public:
  TreeShap(const Model& model, const Forest& forest, std::size_t output)
      : forest_(forest),
        routes_(model, forest,
                [&](std::size_t tree) {
                  return forest.output[tree] == static_cast<std::int32_t>(output);
                }),
        paths_(model.inputs.size()),
        values_(model.inputs.size()),
        products_(most_pairs * (2 * Forest::deepest + 1)) {}

  [[nodiscard]] double mean() const {
    double sum = 0;
    for (const Routes::Tree& tree : routes_.trees())
      sum += forest_.weight[tree.index] * expected_value(forest_, forest_.root[tree.index]);
    return sum;
  }

  void explain(const InputReader& read, Rows block, std::size_t first, Explanation& result) {
    routes_.load(read, block);
    rows_ = block.size();
    for (const Routes::Tree& tree : routes_.trees()) {
      if (tree.root->is_leaf()) continue;
      const std::size_t pairs = (tree.depth + 3) / 4;
      rule_ = {&rules[pairs * (pairs - 1) / 2], pairs};
      for (std::size_t pair = 0; pair < pairs; ++pair) products_[pair].fill(Double2{1, 1});
      visit(*tree.root, forest_.root[tree.index], products_.data(), products_.data() + pairs);
    }
    for (std::size_t input = 0; input < values_.size(); ++input) {
      for (std::size_t i = 0; i < rows_; ++i)
        result.contributions[input][first + i] = values_[input][i][0] + values_[input][i][1];
      values_[input].fill(Double2{});
    }
  }

 private:
  static constexpr std::size_t most_pairs = Forest::deepest / 4;

  // The tests of one feature on the way to a node.
  struct Path {
    double cover = 1;            // z.
    const Ways* ways = nullptr;  // At the last of them.
    std::size_t child = 0;       // That it took there.
  };

  // `own` holds the product of the factors above the split, and is left holding the sum over the
  // leaves below it of their value times their whole product.
  void visit(const Routes::Step& step, std::size_t node, PerRow* own, PerRow* spare) {
    const std::size_t input = forest_.input[node];
    const Path above = paths_[input];
    Ways ways{};
    for (std::size_t i = 0; i < rows_; ++i) ways[i] = step.side(i);
    for (std::size_t i = 0; above.ways && i < block_rows; ++i)
      ways[i] = (*above.ways)[i] == above.child ? ways[i] : strayed;

    const std::size_t pairs = rule_.size();
    const std::array shares{cover_share(forest_, node, 0), cover_share(forest_, node, 1)};
    std::array<EdgeTable, most_pairs> credits;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
      const Double2 t = Double2{1 - rule_[pair].x, 1 + rule_[pair].x} / 2;
      const double weight = rule_[pair].weight / 2;
      const Double2 per_factor = 1 / (above.cover * (1 - t) + t);
      const Double2 credited = (1 - above.cover) * per_factor;
      EdgeTable ratios;
      for (std::size_t child = 0; child < 2; ++child) {
        const double cover = above.cover * shares[child];
        const double value = step.left[child].is_leaf() ? step.left[child].value : 1;
        const Double2 failing = cover * (1 - t);
        ratios[child][child] = value * (failing + t) * per_factor;
        ratios[1 - child][child] = value * failing * per_factor;
        ratios[strayed][child] = Double2{} + value * shares[child];
        credits[pair][child][child] = weight * ((1 - cover) / (failing + t) - credited);
        credits[pair][1 - child][child] = weight * (-1 / (1 - t) - credited);
        credits[pair][strayed][child] = Double2{};
      }
      multiply_down(ways, ratios, own[pair], spare[pair], spare[pairs + pair], rows_);
    }
    for (std::size_t child = 0; child < 2; ++child) {
      if (step.left[child].is_leaf()) continue;
      paths_[input] = {above.cover * shares[child], &ways, child};
      visit(step.left[child], forest_.left[node] + child, spare + child * pairs, spare + 2 * pairs);
    }
    paths_[input] = above;
    for (std::size_t pair = 0; pair < pairs; ++pair)
      sum_up(ways, credits[pair], spare[pair], spare[pairs + pair], own[pair], values_[input],
             rows_);
  }

  const Forest& forest_;
  Routes routes_;
  std::span<const TwoPoints> rule_;
  std::size_t rows_ = 0;
  std::vector<Path> paths_;
  std::vector<PerRow> values_;  // For each input, in two parts.
  std::vector<PerRow> products_;
};

}  // namespace

void explain_rows(Work& work, const Model& model, const InputReader& read, Rows rows,
                  std::size_t output, Explanation& result) {
  result.base = model.intercepts[output];
  result.contributions.assign(model.inputs.size(), std::vector<double>(rows.size()));
  if (model.terms) {
    const std::vector<Contribution> parts = contributions(model, *model.terms, output);
    for (const Contribution& part : parts) result.base += part.mean;
    work.each(parts.size(), [parts, read, rows, &result](std::size_t input) {
      std::vector<double>& values = result.contributions[input];
      std::fill(values.begin(), values.end(), -parts[input].mean);
      parts[input].add(read(input, rows), values.data());
    });
  }
  if (model.forest) {
    const auto trees = std::make_shared<TreeShap>(model, *model.forest, output);
    result.base += trees->mean();
    each_block(work, rows, block_rows, [trees, read, &result](Rows block, std::size_t first) {
      trees->explain(read, block, first, result);
    });
  }
}

}  // namespace featureboost
