// However a saved model is damaged, the checker either refuses it or it is safe to use.

#include <fuzzer/FuzzedDataProvider.h>

#include <string>
#include <vector>

#include "../core/fit/random_table.hpp"
#include "fit/fit.hpp"
#include "fit/serve.hpp"

namespace featureboost {
namespace {

struct Originals {
  std::shared_ptr<Table> table;
  std::vector<Model> models;
};

Originals train_originals() {
  Random random(3);
  Originals originals{random_table(random, 40), {}};
  Trainer trainer(originals.table);
  for (const std::string kind : {"logistic", "svm", "gradient-trees", "additive", "adaboost"}) {
    Work work;
    const auto model = fit(
        work, trainer,
        {Value::Object{{"target", {std::string("class")}}, {"model", {kind}}, {"rounds", {2.0}}}});
    work.finish();
    originals.models.push_back(*model);
  }
  return originals;
}

class Damage {
 public:
  explicit Damage(FuzzedDataProvider& input) : input_(input) {}

  void operator()(Model& model) {
    const auto part = input_.ConsumeIntegralInRange(0, 9);
    if (part == 0) model.kind = static_cast<ModelKind>(index_below(names_of(model.kind).size()));
    if (part == 1)
      model.response = static_cast<Response>(index_below(names_of(model.response).size()));
    if (part == 2) (*this)(model.intercepts);
    if (part == 3) (*this)(model.classes);
    if (part == 4) (*this)(model.positive);
    if (part == 5) (*this)(model.inputs);
    if (part == 6) (*this)(model.terms);
    if (part >= 7) (*this)(model.forest);
  }

 private:
  std::size_t index_below(std::size_t size) {
    return input_.ConsumeIntegralInRange<std::size_t>(0, size - 1);
  }

  void one_of(auto&... parts) {
    std::size_t chosen = index_below(sizeof...(parts));
    ((chosen-- == 0 ? (*this)(parts) : void()), ...);
  }

  void operator()(Terms& t) { one_of(t.input, t.level, t.mean, t.scale, t.weights); }

  void operator()(Forest& f) {
    one_of(f.root, f.round, f.output, f.weight, f.input, f.left, f.missing_left, f.threshold,
           f.shortest, f.above, f.levels_end, f.value, f.rows, f.cover, f.gain, f.levels);
  }

  void operator()(Input& input) {
    if (input_.ConsumeBool()) input.type = static_cast<ColumnType>(index_below(4));
    one_of(input.name, input.levels);
  }

  void operator()(std::string& text) { text = input_.ConsumeRandomLengthString(5); }
  void operator()(std::uint8_t& number) { number = input_.ConsumeIntegral<std::uint8_t>(); }
  void operator()(double& number) { input_.ConsumeData(&number, sizeof number); }

  void operator()(std::int32_t& number) {
    number = input_.ConsumeBool() ? input_.ConsumeIntegral<std::int32_t>()
                                  : input_.ConsumeIntegralInRange(-3, 90);
  }

  template <class Item>
  void operator()(std::vector<Item>& list) {
    if (list.empty() || index_below(8) == 7) return list.resize(index_below(list.size() + 3));
    (*this)(list[index_below(list.size())]);
  }

  template <class Item>
  void operator()(std::optional<Item>& item) {
    if (index_below(16) == 15) return item.reset();
    (*this)(item ? *item : item.emplace());
  }

  FuzzedDataProvider& input_;
};

void try_model(FuzzedDataProvider& input) {
  static const Originals originals = train_originals();
  Model model =
      originals.models[input.ConsumeIntegralInRange<std::size_t>(0, originals.models.size() - 1)];
  Damage damage(input);
  for (int edit = 0; edit < 64 && input.remaining_bytes() > 0; ++edit) damage(model);
  try {
    validate(model);
    if (model.forest) static_cast<void>(importance(model, *model.forest));
    static_cast<void>(predict_table(model, *originals.table, {Value::Object{}}));
    static_cast<void>(explain_table(model, *originals.table, {Value::Object{}}));
    for (const Input& each : model.inputs)
      static_cast<void>(shape(model, each.name, {Value::Object{}}));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right result.
  }
}

}  // namespace
}  // namespace featureboost

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  featureboost::try_model(input);
  return 0;
}
