#include "fit/serve.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/wording.hpp"
#include "model/predict.hpp"
#include "options/given.hpp"

namespace featureboost {
namespace {

std::size_t index_of(const std::string& name, const std::vector<std::string>& names,
                     const char* kind) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return found - names.begin();
  throw Error("bad-argument",
              fill("The model has no {} {}.{}", {kind, quote(name), suggestion(name, names)}));
}

}  // namespace

std::vector<double> predict_table(const Model& model, const Table& table, const Value& options) {
  check_names(options, {"output", "rounds"});
  constexpr std::array<std::string_view, 2> outputs{"response", "score"};
  const Value* output = find_option(options, "output");
  const bool wants_response = !output || read_choice("output", *output, outputs) == 0;
  TreeFilter counts;
  if (const Value* value = find_option(options, "rounds")) {
    const double rounds = read_number("rounds", *value, 0, INFINITY, true);
    counts = [&model, rounds](std::size_t tree) {
      return model.forest && model.forest->round[tree] < rounds;
    };
  }

  const std::vector<std::uint32_t> rows = table.all_rows();
  std::vector<double> scores;
  Work work;
  score_rows(work, model, match_inputs(model.inputs, table), rows, scores, counts);
  work.finish();
  if (wants_response) scores_to_responses(model, scores);

  const std::size_t classes = model.intercepts.size();
  if (classes == 1) return scores;
  std::vector<double> by_row(scores.size());
  for (std::size_t k = 0; k < classes; ++k) {
    for (const std::uint32_t row : rows) by_row[row * classes + k] = scores[k * rows.size() + row];
  }
  return by_row;
}

Shape shape(const Model& model, const std::string& feature,
            const std::optional<std::string>& of_class) {
  if (model.kind != ModelKind::additive || !model.forest) {
    throw Error("bad-argument", fill("Only an additive model has shapes, and this one is {}.",
                                     {name_of(model.kind)}));
  }
  std::vector<std::string> names;
  names.reserve(model.inputs.size());
  for (const Input& input : model.inputs) names.push_back(input.name);
  std::size_t output = 0;
  if (model.response == Response::softmax && model.classes && model.positive) {
    output = index_of(of_class.value_or(*model.positive), *model.classes, "class");
  }
  return shape(model, *model.forest, index_of(feature, names, "feature"), output);
}

}  // namespace featureboost
