#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "base/wording.hpp"
#include "model/model.hpp"

namespace featureboost {
namespace {

void require(bool holds, const char* fault) {
  if (!holds) throw Error("bad-model", fill("The saved model is damaged: {}.", {fault}));
}

bool all_equal(std::initializer_list<std::size_t> sizes) {
  return std::min(sizes) == std::max(sizes);
}

void require_finite(std::initializer_list<const std::vector<double>*> lists) {
  for (const std::vector<double>* list : lists) {
    require(std::all_of(list->begin(), list->end(), [](double x) { return std::isfinite(x); }),
            "a number is not finite");
  }
}

bool is_index(std::int32_t index, std::size_t size) {
  return index >= 0 && static_cast<std::size_t>(index) < size;
}

void validate_outputs(const Model& model) {
  const std::size_t classes = model.classes ? model.classes->size() : 0;
  const bool is_softmax = model.response == Response::softmax;
  require(
      is_softmax ? classes > 2 && model.intercepts.size() == classes : model.intercepts.size() == 1,
      "its intercepts do not match its classes");
  require(model.classes.has_value() == model.positive.has_value() &&
              (!model.classes ||
               std::count(model.classes->begin(), model.classes->end(), model.positive) == 1),
          "its positive class is not one of its classes");
  require_finite({&model.intercepts});
}

void validate_terms(const Model& model, const Terms& terms) {
  require(all_equal({terms.size(), terms.level.size(), terms.mean.size(), terms.scale.size()}) &&
              terms.weights.size() == std::uint64_t{terms.size()} * model.intercepts.size(),
          "its lists of weights differ in length");
  require_finite({&terms.mean, &terms.scale, &terms.weights});
  for (std::size_t term = 0; term < terms.size(); ++term) {
    require(is_index(terms.input[term], model.inputs.size()), "a weight's feature is out of range");
    const auto& levels = model.inputs[terms.input[term]].levels;
    const std::int32_t level = terms.level[term];
    require(level == Terms::missing ||
                (levels ? is_index(level, levels->size()) : level == Terms::number),
            "a weight's level is out of range");
  }
}

void validate_tree(const Model& model, const Forest& forest, std::size_t tree) {
  const std::size_t root = forest.root[tree];
  const std::size_t end = forest.end_of(tree);
  require(root < end && end <= forest.input.size(), "a tree's nodes are out of range");
  require(is_index(forest.output[tree], model.intercepts.size()), "a tree's class is out of range");
  require(forest.round[tree] >= (tree == 0 ? 0 : forest.round[tree - 1]),
          "its rounds are out of order");
  std::vector<int> depths(end - root, -1);
  depths[0] = 0;
  for (std::size_t node = root; node < end; ++node) {
    const int depth = depths[node - root];
    require(depth >= 0, "a node has no parent");
    if (forest.input[node] == Forest::leaf) continue;
    require(is_index(forest.input[node], model.inputs.size()), "a node's feature is out of range");
    require(is_index(forest.left[node], end - 1), "a node's child is out of range");
    const std::size_t left = forest.left[node];
    require(left > node && depths[left - root] < 0 && depths[left + 1 - root] < 0,
            "its nodes form a cycle or share a child");
    require(depth < Forest::deepest, "a tree is too deep");
    depths[left - root] = depths[left + 1 - root] = depth + 1;
    const auto& levels = model.inputs[forest.input[node]].levels;
    for (const std::int32_t level : forest.listed(node)) {
      require(levels && is_index(level, levels->size()), "a node's level is out of range");
    }
  }
}

void validate_forest(const Model& model, const Forest& forest) {
  require(all_equal({forest.root.size(), forest.round.size(), forest.output.size(),
                     forest.weight.size()}) &&
              all_equal({forest.input.size(), forest.left.size(), forest.missing_left.size(),
                         forest.threshold.size(), forest.shortest.size(), forest.above.size(),
                         forest.levels_end.size(), forest.value.size(), forest.rows.size(),
                         forest.cover.size(), forest.gain.size()}),
          "its lists of nodes differ in length");
  require_finite({&forest.weight, &forest.threshold, &forest.shortest, &forest.above, &forest.value,
                  &forest.cover, &forest.gain});
  require(forest.root.empty() ? forest.input.empty() : forest.root[0] == 0, "a node is in no tree");
  const std::vector<std::int32_t>& ends = forest.levels_end;
  require(ends.empty() || (ends[0] >= 0 && std::is_sorted(ends.begin(), ends.end()) &&
                           static_cast<std::size_t>(ends.back()) == forest.levels.size()),
          "a node's levels are out of range");
  for (std::size_t tree = 0; tree < forest.tree_count(); ++tree) validate_tree(model, forest, tree);
}

}  // namespace

void validate(const Model& model) {
  validate_outputs(model);
  for (const Input& input : model.inputs) {
    const bool has_levels = input.type == ColumnType::category || input.type == ColumnType::text;
    require(has_levels == input.levels.has_value(), "a feature's levels do not match its type");
  }
  require(model.options.as<Value::Object>() != nullptr, "it has no options");
  require(model.terms.has_value() == is_linear(model.kind) &&
              model.forest.has_value() != is_linear(model.kind),
          "its weights or trees do not match its kind");
  if (model.terms) validate_terms(model, *model.terms);
  if (model.forest) validate_forest(model, *model.forest);
}

}  // namespace featureboost
