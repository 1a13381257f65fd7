#include <emscripten/bind.h>

#include <memory>

#include "fit/describe.hpp"
#include "fit/fit.hpp"
#include "job.hpp"
#include "model.hpp"
#include "outcome.hpp"

namespace featureboost {

void members(Metric& metric, auto&& member) {
  member("name", metric.name);
  member("label", metric.label);
  member("higherIsBetter", metric.higher_is_better);
  member("baseline", metric.baseline);
  member("boosted", metric.boosted);
  member("low", metric.low);
  member("high", metric.high);
}

void members(Effect& effect, auto&& member) {
  member("feature", effect.feature);
  member("level", effect.level);
  member("asked", effect.asked);
  member("delivered", effect.delivered);
}

void members(Comparison& comparison, auto&& member) {
  member("baseline", comparison.baseline);
  member("boosted", comparison.boosted);
  member("holdoutRows", comparison.holdout_rows);
  member("metrics", comparison.metrics);
  member("effects", comparison.effects);
  member("notes", comparison.notes);
}

void members(LeverSummary& lever, auto&& member) {
  member("feature", lever.feature);
  member("level", lever.level);
  member("mean", lever.mean);
  member("scale", lever.scale);
  member("correlation", lever.correlation);
}

void members(ModelChoice& model, auto&& member) {
  member("kind", model.kind);
  member("label", model.label);
  member("description", model.description);
}

void members(ControlSummary& control, auto&& member) {
  member("name", control.name);
  member("label", control.label);
  member("description", control.description);
  member("kind", control.kind);
  member("min", control.min);
  member("max", control.max);
  member("choices", control.choices);
}

void members(Setup& setup, auto&& member) {
  member("task", setup.task);
  member("options", setup.options);
  member("rowCount", setup.row_count);
  member("classes", setup.classes);
  member("positive", setup.positive);
  member("scoreScale", setup.score_scale);
  member("levers", setup.levers);
  member("models", setup.models);
  member("controls", setup.controls);
  member("notes", setup.notes);
}

namespace {

std::shared_ptr<Trainer> new_trainer(const std::shared_ptr<Table>& table) {
  return std::make_shared<Trainer>(table);
}

template <auto Queue>
Js start(const std::shared_ptr<Trainer>& trainer, const Js& options) {
  return outcome([&] {
    auto job = std::make_shared<Job>();
    job->work.keep(trainer);
    job->result = [result = Queue(job->work, *trainer, from_js<Value>(options, "options"))] {
      return to_js(*result);
    };
    return Js(job);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<Trainer>("Trainer").smart_ptr<std::shared_ptr<Trainer>>("SharedTrainer");
  emscripten::function("newTrainer", &new_trainer);
  emscripten::function("startFit", &start<&fit>);
  emscripten::function("startCompare", &start<&compare>);
  emscripten::function("startDescribe", &start<&describe>);
}

}  // namespace featureboost
