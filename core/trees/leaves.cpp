#include "trees/leaves.hpp"

#include "base/lanes.hpp"

namespace featureboost {

NodeValues newton_values(const GrownTree& tree, std::span<const double> gradients,
                         std::span<const double> hessians, double l2) {
  const std::size_t count = tree.nodes.size();
  // Even and odd rows sum apart, so that neighbours in one leaf do not wait for each other.
  std::vector<Double2> sums(2 * count);
  const std::uint32_t* leaf_of = tree.leaf_of.data();
  Double2* even = sums.data();
  Double2* odd = even + count;
  std::size_t row = 0;
  for (; row + 2 <= gradients.size(); row += 2) {
    const auto g = load<Double2>(&gradients[row]);
    const auto h = load<Double2>(&hessians[row]);
    even[leaf_of[row]] += __builtin_shufflevector(g, h, 0, 2);
    odd[leaf_of[row + 1]] += __builtin_shufflevector(g, h, 1, 3);
  }
  if (row < gradients.size()) even[leaf_of[row]] += Double2{gradients[row], hessians[row]};

  NodeValues nodes{std::vector<double>(count), std::vector<double>(count)};
  for (std::size_t node = count; node-- > 0;) {
    const std::uint32_t left = tree.nodes[node].left;
    sums[node] = tree.nodes[node].is_leaf() ? even[node] + odd[node] : sums[left] + sums[left + 1];
    nodes.values[node] = newton_step(sums[node][0], sums[node][1], l2);
    nodes.covers[node] = sums[node][1];
  }
  return nodes;
}

void refit_leaves(const GrownTree& tree, const Loss& loss, Scores scores, Rows sampled,
                  NodeValues& nodes) {
  std::vector<std::vector<std::uint32_t>> members(tree.nodes.size());
  for (const std::uint32_t row : sampled) members[tree.leaf_of[row]].push_back(row);
  auto& [values, covers] = nodes;
  for (std::size_t node = members.size(); node-- > 0;) {
    const std::uint32_t left = tree.nodes[node].left;
    values[node] =
        tree.nodes[node].is_leaf()
            ? loss.best_leaf(scores, members[node])
            : (covers[left] * values[left] + covers[left + 1] * values[left + 1]) / covers[node];
  }
}

void apply_bounds(const GrownTree& tree, double max_step, std::span<double> values) {
  std::vector<Bounds> bounds(values.size(), {-max_step, max_step});
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Bounds own = bounds[index];
    values[index] = own.clamp(values[index]);
    const GrownNode& node = tree.nodes[index];
    if (node.is_leaf()) continue;
    const double middle = (own.clamp(values[node.left]) + own.clamp(values[node.left + 1])) / 2;
    bounds[node.left] = own.child(false, node.split.direction, middle);
    bounds[node.left + 1] = own.child(true, node.split.direction, middle);
  }
}

}  // namespace featureboost
