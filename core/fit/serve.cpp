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

std::size_t chosen_output(const Model& model, const Value& options) {
  const Value* given = find_option(options, "class");
  const std::string name = given ? expect<std::string>("class", *given, "Give the name of a class.")
                                 : model.positive.value_or("");
  if (model.response == Response::softmax && model.classes)
    return index_of(name, *model.classes, "class");
  if (!given || name == model.positive) return 0;
  refuse_option("class", *given, "This model has one score, so leave it out.");
}

Explanation explain_table(const Model& model, const Table& table, const Value& options) {
  check_names(options, {"class"});
  const std::vector<std::uint32_t> rows = table.all_rows();
  Explanation result;
  Work work;
  explain_rows(work, model, match_inputs(model.inputs, table), rows, chosen_output(model, options),
               result);
  work.finish();
  return result;
}

Shape shape(const Model& model, const std::string& feature, const Value& options) {
  check_names(options, {"class"});
  if (model.kind != ModelKind::additive || !model.forest) {
    throw Error("bad-argument", fill("Only an additive model has shapes, and this one is {}.",
                                     {name_of(model.kind)}));
  }
  std::vector<std::string> names;
  names.reserve(model.inputs.size());
  for (const Input& input : model.inputs) names.push_back(input.name);
  return shape(model, *model.forest, index_of(feature, names, "feature"),
               chosen_output(model, options));
}

}  // namespace featureboost
