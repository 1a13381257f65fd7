#include "fit/fit.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "fit/random_table.hpp"
#include "fit/serve.hpp"
#include "options/controls.hpp"

namespace featureboost {
namespace {

Value text(std::string_view content) { return {std::string(content)}; }

Value random_options(Random& random) {
  const auto model = static_cast<ModelKind>(random.below(names_of(ModelKind{}).size()));
  std::vector<LossKind> losses = losses_of(model);
  std::erase(losses, LossKind::custom);
  Value::Object options{{"target", text(random.below(2) == 0 ? "y" : "class")},
                        {"model", text(name_of(model))},
                        {"loss", text(name_of(losses[random.below(losses.size())]))},
                        {"features", {Value::List{text("u"), text("v"), text("k")}}},
                        {"rounds", {1.0 + random.below(8)}},
                        {"depth", {1.0 + random.below(6)}}};
  const auto sometimes = [&](const char* name, const Value& value) {
    if (random.below(3) == 0) options.push_back({name, value});
  };
  const double strength = (random.fraction() - 0.5) * std::pow(100.0, random.below(4) - 1.0);
  options.push_back({"boosts", {Value::Object{{"u", {strength}}}}});
  sometimes("group", text("q"));
  sometimes("weight", text("w"));
  sometimes("anchor", text("zero"));
  sometimes("others", text("refit"));
  sometimes("step", text("gradient"));
  sometimes("l2", {0.0});
  sometimes("minLeafWeight", {3.0 * random.below(2)});
  sometimes("subsample", {0.5});
  sometimes("earlyStopping", {2.0});
  sometimes("monotone", {Value::Object{{"u", {1.0}}}});
  return {options};
}

}  // namespace

TEST_CASE("awkward tables and options give sound models and finite figures, or an Error") {
  constexpr std::uint32_t trials = 1500;
  std::uint32_t trained = 0;
  std::uint32_t unconverged = 0;
  for (std::uint32_t seed = 0; seed < trials; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::shared_ptr<Table> table = random_table(random, 2 + random.below(120));
    Trainer trainer(table);
    Work work;
    std::shared_ptr<Comparison> result;
    try {
      result = compare(work, trainer, random_options(random));
      work.finish();
    } catch (const Error& error) {
      CHECK(error.note().code != "bad-option");
      continue;
    }
    ++trained;
    for (const Model* model : {&result->baseline, &result->boosted}) {
      CHECK_NOTHROW(validate(*model));
      unconverged += model->stop.reason == StopReason::iteration_limit ? 1 : 0;
      const std::vector<double> responses = predict_table(*model, *table, {Value::Object{}});
      CHECK(std::all_of(responses.begin(), responses.end(),
                        [](double x) { return std::isfinite(x); }));
    }
    for (const Metric& metric : result->metrics)
      CHECK((std::isfinite(metric.boosted) && metric.low <= metric.high));
    CHECK(std::isfinite(result->effects[0].delivered));
  }
  CHECK(trained > trials / 2);
  // A hinge held against a vast boost can run out of iterations, and then says so.
  CHECK(unconverged < trained / 100);
}

}  // namespace featureboost
